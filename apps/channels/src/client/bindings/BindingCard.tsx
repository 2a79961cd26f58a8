/** One saved binding: start, stop, edit and remove, above its health and its set-up. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { Card, Confirmation } from '@dsh-tack/ui';
import type { Binding, BindingStatus } from '../../contract.ts';
import { BindingForm } from '../form/BindingForm.tsx';
import { BindingHealth } from '../health/BindingHealth.tsx';
import { UnresolvedList } from '../health/UnresolvedList.tsx';
import { pathOf, secrets, type Editor } from '../host.ts';
import { Setup } from '../setup/Setup.tsx';
import { words } from '../words.ts';
import { ownCredentialOf } from './names.ts';

interface BindingCardProps {
  readonly editor: Editor;
  readonly binding: Binding;
  readonly status: BindingStatus | undefined;
  /** A closed form hands the focus back to its card, even when the card has moved to another project. */
  readonly takesFocus: boolean;
  readonly onUse: () => void;
  readonly onChange: () => void;
}

type Mode = 'view' | 'edit' | 'remove';

export function BindingCard(props: BindingCardProps): ReactNode {
  const { editor, binding, status, takesFocus, onUse, onChange } = props;
  const text = words.use();
  const path = pathOf(binding);
  // A draft outlives the settings dialog, so its form opens again.
  const [mode, setMode] = useState<Mode>(editor.hasChanges(path) ? 'edit' : 'view');
  const all = editor.value?.bindings ?? [];
  const ownCredential = ownCredentialOf(binding, all);

  const open = (next: Mode): void => {
    onUse();
    setMode(next);
  };
  const toggle = (): void => void editor.set(pathOf(binding, 'enabled'), !binding.enabled).then(onChange);
  const remove = async (): Promise<void> => {
    // The host lets the page touch a credential only while a binding names it.
    if (ownCredential !== undefined) await secrets.call('unset', { ref: ownCredential });
    await editor.set(path, undefined);
  };
  const keep = (): void => {
    editor.discard(path);
    setMode('view');
  };

  const actions = (
    <>
      <Button variant={binding.enabled ? 'outline' : 'primary'} size="sm" onClick={toggle}>
        {binding.enabled ? text.stop : text.start}
      </Button>
      <Button variant="outline" size="sm" autoFocus={takesFocus} onClick={() => open('edit')}>
        {text.edit}
      </Button>
      <Button variant="outline" size="sm" onClick={() => open('remove')}>
        {text.remove}
      </Button>
    </>
  );

  return (
    <Card
      title={`${text.platforms[binding.platform] ?? binding.platform} · ${binding.id}`}
      actions={mode === 'view' ? actions : undefined}
    >
      {mode === 'remove' && (
        <Confirmation
          question={ownCredential === undefined ? text.removeWithoutToken : text.removeWithToken}
          yes={text.reallyRemove}
          onYes={remove}
          onCancel={keep}
        />
      )}
      <BindingHealth binding={binding} status={status} />
      {status && <UnresolvedList status={status} onChange={onChange} />}
      {mode === 'edit' && (
        <BindingForm
          editor={editor}
          draft={all.find(({ id }) => id === binding.id) ?? binding}
          onClose={() => setMode('view')}
        />
      )}
      {mode !== 'edit' && <Setup editor={editor} binding={binding} status={status} onChange={onChange} />}
    </Card>
  );
}
