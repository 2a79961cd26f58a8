/** The tasks and replies of a binding that did not come to a clean end. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import { ErrorNotice, Hint, Notice, useAction } from '@dsh-tack/ui';
import type { BindingStatus } from '../contract.ts';
import css from './channels.module.css';
import { api } from './host.ts';
import { words } from './words.ts';

export function UnresolvedList({
  status,
  onChange,
}: {
  status: BindingStatus;
  onChange: () => void;
}): ReactNode {
  const text = words.use();
  const action = useAction();
  if (status.unresolved.length === 0) return null;

  const itemIds = status.unresolved.map(({ id }) => id);
  const dismiss = (): void =>
    action.run(() => api.call('dismiss', { bindingId: status.id, itemIds }).then(onChange));

  return (
    <>
      <Notice tone="warning">
        <ul className={css.items}>
          {status.unresolved.map(({ id, state, at, excerpt, reason }) => (
            <li key={id}>
              {text.unresolved[state]} <q>{excerpt}</q>
              <Hint>{[new Date(at).toLocaleString(text.locale), reason ?? []].flat().join(' · ')}</Hint>
            </li>
          ))}
        </ul>
        <Button variant="outline" size="sm" disabled={action.busy} onClick={dismiss}>
          {text.dismiss}
        </Button>
      </Notice>
      <ErrorNotice error={action.error} />
    </>
  );
}
