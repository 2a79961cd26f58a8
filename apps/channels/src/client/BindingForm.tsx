/** The fields of a binding, new or saved. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { Row, SelectField, TextField, useQuery } from '@dsh-tack/ui';
import { ownersIn } from '../bindings/owners.ts';
import type { Binding, Model } from '../contract.ts';
import css from './channels.module.css';
import { loadChoices } from './host.ts';
import { words } from './words.ts';

interface BindingFormProps {
  readonly binding: Binding;
  readonly onEdit: (field: keyof Binding, value: unknown) => void;
  /** Absent while the binding cannot be saved. */
  readonly onSave: (() => void) | undefined;
  readonly onCancel: () => void;
  readonly children?: ReactNode;
}

export function BindingForm({ binding, onEdit, onSave, onCancel, children }: BindingFormProps): ReactNode {
  const text = words.use();
  const { data: choices } = useQuery(loadChoices);
  const [typedOwners, setTypedOwners] = useState('');
  // What was typed keeps its commas and spaces, for as long as it means the same list.
  const isTyped = ownersIn(typedOwners).join() === binding.owners.join();

  const textField = (field: 'workspace' | 'credentialRef' | 'apiBaseUrl'): ReactNode => (
    <TextField
      {...text.fields[field]}
      value={binding[field] ?? ''}
      onChange={(value) => onEdit(field, value === '' ? undefined : value)}
    />
  );
  /** The present value stays on offer even if the host no longer has it. */
  const optionsOf = (present: string, offered: readonly string[] = []): { value: string; label: string }[] =>
    [...new Set(['', ...offered, present])].map((value) => ({ value, label: value || text.hostDefault }));
  const editModel = (name: string): void =>
    onEdit(
      'model',
      [binding.model, ...(choices?.models ?? [])].find((model) => nameOf(model) === name),
    );

  return (
    <form
      className={css.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSave?.();
      }}
    >
      {children}
      <TextField
        {...text.fields.owners}
        value={isTyped ? typedOwners : binding.owners.join(', ')}
        onChange={(value) => {
          setTypedOwners(value);
          onEdit('owners', ownersIn(value));
        }}
      />
      {textField('workspace')}
      <SelectField
        {...text.fields.model}
        value={nameOf(binding.model)}
        options={optionsOf(nameOf(binding.model), choices?.models.map(nameOf))}
        onChange={editModel}
      />
      <SelectField
        {...text.fields.permissionPreset}
        value={binding.permissionPreset ?? ''}
        options={optionsOf(binding.permissionPreset ?? '', choices?.permissionPresets)}
        onChange={(name) => onEdit('permissionPreset', name === '' ? undefined : name)}
      />
      {textField('credentialRef')}
      {textField('apiBaseUrl')}
      <Row>
        <Button type="submit" variant="primary" size="sm" disabled={onSave === undefined}>
          {text.save}
        </Button>
        <Button variant="outline" size="sm" onClick={onCancel}>
          {text.cancel}
        </Button>
      </Row>
    </form>
  );
}

function nameOf(model: Model | undefined): string {
  return model ? `${model.provider}/${model.model}` : '';
}
