/** The form for a binding that is not saved yet. It is saved stopped. */
import { useState, type ReactNode } from 'react';
import { Card, TextField, useQuery } from '@dsh-tack/ui';
import type { Binding } from '../contract.ts';
import { BindingForm } from './BindingForm.tsx';
import { loadChoices, type Editor } from './host.ts';
import { words } from './words.ts';

interface NewBindingProps {
  readonly editor: Editor;
  readonly others: readonly Binding[];
  readonly onClose: () => void;
}

export function NewBinding({ editor, others, onClose }: NewBindingProps): ReactNode {
  const text = words.use();
  const { data: choices } = useQuery(loadChoices);
  const [typed, setTyped] = useState<Partial<Binding>>({});
  const names = others.map(({ id }) => id);
  const credentialRefs = others.map(({ credentialRef }) => credentialRef);
  const binding: Binding = {
    id: unused('phone', '-', names),
    platform: 'telegram',
    enabled: false,
    credentialRef: unused('TELEGRAM_BOT_TOKEN', '_', credentialRefs),
    owners: [],
    workspace: choices?.workspaces[0],
    ...typed,
  };
  const id = binding.id.trim();
  const isTaken = names.includes(id);

  const edit = (field: keyof Binding, value: unknown): void => setTyped({ ...typed, [field]: value });
  const save = async (): Promise<void> => {
    if (await editor.set(['bindings', id], { ...binding, id })) onClose();
  };
  const cancel = (): void => {
    if (!isTaken) editor.discard(['bindings', id]);
    onClose();
  };

  return (
    <Card title={text.newBinding}>
      <BindingForm
        binding={binding}
        onEdit={edit}
        onSave={id === '' || isTaken ? undefined : () => void save()}
        onCancel={cancel}
      >
        <TextField
          label={text.name}
          hint={isTaken ? text.nameTaken : undefined}
          value={binding.id}
          onChange={(name) => edit('id', name)}
        />
      </BindingForm>
    </Card>
  );
}

function unused(stem: string, separator: string, taken: readonly (string | undefined)[]): string {
  let name = stem;
  for (let number = 2; taken.includes(name); number += 1) name = `${stem}${separator}${number}`;
  return name;
}
