/** The settings that few people need, folded away, and only those of the binding's platform. */
import { useState, type ReactNode } from 'react';
import { Disclosure, SwitchField, TextField } from '@dsh-tack/ui';
import { destinationsIn, ownersIn } from '../../bindings/owners.ts';
import type { Binding } from '../../contract.ts';
import { RARE_FIELDS, type PlatformId, type RareField } from '../platforms.ts';
import { formWords } from './words.ts';

interface RareFieldsProps {
  readonly draft: Binding;
  readonly platform: PlatformId;
  readonly onEdit: (field: RareField, value: unknown) => void;
}

export function RareFields({ draft, platform, onEdit }: RareFieldsProps): ReactNode {
  const text = formWords.use();

  const controlOf = (field: RareField): ReactNode => {
    const shared = { ...text.rare[field], onChange: (value: unknown) => onEdit(field, value) };
    switch (field) {
      case 'messageContent':
        return <SwitchField key={field} {...shared} value={draft[field] ?? false} />;
      case 'owners':
        return <IdsField key={field} {...shared} ids={draft[field]} idsIn={ownersIn} />;
      case 'destinations':
        return <IdsField key={field} {...shared} ids={draft[field]} idsIn={destinationsIn} />;
      default:
        return (
          <TextField
            key={field}
            {...shared}
            value={String(draft[field] ?? '')}
            onChange={(typed) => onEdit(field, valueOf(field, typed))}
          />
        );
    }
  };

  return <Disclosure summary={text.more}>{RARE_FIELDS[platform].map(controlOf)}</Disclosure>;
}

/** Text that is no number goes to the host as it is, which says what is wrong with it. */
function valueOf(field: RareField, typed: string): string | number | undefined {
  if (typed.trim() === '') return undefined;
  const digits = typed.normalize('NFKC').trim();
  return field === 'pollSeconds' && /^\d{1,9}$/.test(digits) ? Number(digits) : typed;
}

interface IdsFieldProps {
  readonly label: string;
  readonly hint: string;
  readonly ids: readonly string[];
  readonly idsIn: (typed: string) => string[];
  readonly onChange: (ids: string[]) => void;
}

/** What was typed keeps its commas and spaces, for as long as it means the same list. */
function IdsField({ ids, idsIn, onChange, ...labels }: IdsFieldProps): ReactNode {
  const [typed, setTyped] = useState('');
  return (
    <TextField
      {...labels}
      value={idsIn(typed).join() === ids.join() ? typed : ids.join(', ')}
      onChange={(value) => {
        setTyped(value);
        onChange(idsIn(value));
      }}
    />
  );
}
