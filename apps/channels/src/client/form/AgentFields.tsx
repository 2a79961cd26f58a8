/** The model and the permissions of a binding's agents, from what the host offers. */
import type { ReactNode } from 'react';
import { SelectField } from '@dsh-tack/ui';
import type { Binding, Choices, Model } from '../../contract.ts';
import { formWords } from './words.ts';

interface AgentFieldsProps {
  readonly draft: Binding;
  readonly choices: Choices | undefined;
  readonly isNew: boolean;
  readonly onEdit: (field: keyof Binding, value: unknown) => void;
}

export function AgentFields({ draft, choices, isNew, onEdit }: AgentFieldsProps): ReactNode {
  const text = formWords.use();
  const { model, permissionPreset = '' } = draft;
  const models = choices?.models ?? [];

  /** The present value stays on offer even if the host no longer has it. */
  const optionsOf = (present: string, offered: readonly string[]): { value: string; label: string }[] =>
    [...new Set(['', ...offered, present])].map((value) => ({ value, label: value || text.hostDefault }));
  const modelNamed = (name: string): Model | undefined => models.find((offer) => nameOf(offer) === name);

  return (
    <>
      <SelectField
        label={text.model}
        value={nameOf(model)}
        options={optionsOf(nameOf(model), models.map(nameOf))}
        onChange={(name) => onEdit('model', modelNamed(name))}
      />
      <SelectField
        label={text.permissions}
        hint={isNew ? undefined : text.newConversations}
        value={permissionPreset}
        options={optionsOf(permissionPreset, choices?.permissionPresets ?? [])}
        onChange={(name) => onEdit('permissionPreset', name === '' ? undefined : name)}
      />
    </>
  );
}

function nameOf(model: Model | undefined): string {
  return model ? `${model.provider}/${model.model}` : '';
}
