/** In the credits pill: the session's policy, opening onto what it loses and then its switch. */
import { useCallback, type ReactNode } from 'react';
import { Disclosure, ErrorNotice, Hint, SwitchField, useAction, useQuery } from '@dsh-tack/ui';
import { api } from '../api.ts';
import { continuationText } from './text.ts';

/** The offer on an account switch changes it too, and so can another tab. */
const POLL_MS = 1000;

export function SessionContinuation({ session }: { session: string }): ReactNode {
  const text = continuationText.use();
  const action = useAction();
  const query = useQuery(
    useCallback((signal) => api.call('sessionContinuation', { session }, signal), [session]),
    POLL_MS,
  );
  const policy = query.data;
  if (policy === undefined) return <ErrorNotice error={query.error} />;
  const choose = (on: boolean): void =>
    action.run(() => api.call('chooseContinuation', { session, on }).finally(query.reload));

  return (
    <Disclosure summary={`${text.title} · ${policy.on ? text.on : text.off}`}>
      <Hint>{text.disclosure}</Hint>
      <SwitchField
        label={text.sessionPolicy}
        hint={policy.followsParent ? text.followsParent : text.nextTurn}
        value={policy.on}
        disabled={policy.followsParent}
        onChange={choose}
      />
      <ErrorNotice error={action.error} messages={text.errors} />
    </Disclosure>
  );
}
