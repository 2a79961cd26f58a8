/** One saved binding: start, stop, edit and remove, with its token and its health. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { Card, Hint, Notice, Row, SecretField } from '@dsh-tack/ui';
import type { Binding, BindingStatus } from '../contract.ts';
import { BindingForm } from './BindingForm.tsx';
import { BindingHealth } from './BindingHealth.tsx';
import { PLUGIN, type Editor } from './host.ts';
import { UnresolvedList } from './UnresolvedList.tsx';
import { words } from './words.ts';

interface BindingCardProps {
  readonly editor: Editor;
  readonly binding: Binding;
  readonly status: BindingStatus | undefined;
  readonly onChange: () => void;
}

export function BindingCard({ editor, binding, status, onChange }: BindingCardProps): ReactNode {
  const text = words.use();
  const path = ['bindings', binding.id];
  // A draft outlives the settings dialog, so its form opens again.
  const [mode, setMode] = useState<'view' | 'edit' | 'remove'>(editor.hasChanges(path) ? 'edit' : 'view');
  const draft = editor.value?.bindings.find(({ id }) => id === binding.id) ?? binding;
  const isSupported = binding.platform === 'telegram';

  const cancel = (): void => {
    editor.discard(path);
    setMode('view');
  };
  const afterSave = (isSaved: boolean): void => {
    if (isSaved) setMode('view');
    onChange();
  };
  const toggle = (): void => void editor.set([...path, 'enabled'], !binding.enabled).then(afterSave);

  const actions = (
    <>
      {(isSupported || binding.enabled) && (
        <Button variant={binding.enabled ? 'outline' : 'primary'} size="sm" onClick={toggle}>
          {binding.enabled ? text.stop : text.start}
        </Button>
      )}
      {isSupported && (
        <Button variant="outline" size="sm" onClick={() => setMode('edit')}>
          {text.edit}
        </Button>
      )}
      <Button variant="outline" size="sm" onClick={() => setMode('remove')}>
        {text.remove}
      </Button>
    </>
  );

  return (
    <Card title={binding.id} actions={mode === 'view' ? actions : undefined}>
      <Hint>{[isSupported ? 'Telegram' : binding.platform, binding.workspace ?? []].flat().join(' · ')}</Hint>
      {mode === 'remove' && (
        <Notice tone="warning">
          {text.confirmRemove}
          <Row>
            <Button variant="primary" size="sm" onClick={() => void editor.set(path, undefined)}>
              {text.reallyRemove}
            </Button>
            <Button variant="outline" size="sm" onClick={cancel}>
              {text.cancel}
            </Button>
          </Row>
        </Notice>
      )}
      {!isSupported && <Notice tone="warning">{text.problems.unsupported}</Notice>}
      {isSupported && status && <BindingHealth binding={binding} status={status} />}
      {status && <UnresolvedList status={status} onChange={onChange} />}
      {mode === 'edit' && (
        <BindingForm
          binding={draft}
          onEdit={(field, value) => editor.edit([...path, field], value)}
          onSave={() => void editor.save(path).then(afterSave)}
          onCancel={cancel}
        />
      )}
      {isSupported && mode === 'view' && binding.credentialRef !== undefined && (
        <SecretField
          plugin={PLUGIN}
          credentialRef={binding.credentialRef}
          label={text.token}
          hint={text.tokenHint}
          onChange={onChange}
        />
      )}
    </Card>
  );
}
