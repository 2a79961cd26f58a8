/** One account: who it is, how it stands, and what can be done with it. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useCallback, useState, type ReactNode } from 'react';
import { Confirmation, ErrorNotice, Hint, Row, Status, useAction, useQuery, type Tone } from '@dsh-tack/ui';
import type { AccountSummary } from '../../accounts/contract.ts';
import { api, asError } from '../api.ts';
import { accountText } from './text.ts';

interface AccountRowProps {
  readonly account: AccountSummary;
  readonly isDefault: boolean;
  readonly onReauthorise: () => void;
  readonly onChange: () => void;
}

export function AccountRow({ account, isDefault, onReauthorise, onChange }: AccountRowProps): ReactNode {
  const { id, name, domain, credentialRef, signedOut, problem } = account;
  const text = accountText.use();
  const action = useAction();
  const [removing, setRemoving] = useState(false);
  const identity = useQuery(
    useCallback(
      async (signal) => (signedOut ? undefined : api.call('identity', { account: id }, signal)),
      [id, signedOut],
    ),
  );
  const { login, plan } = identity.data ?? {};
  const shownName = login ?? name ?? text.unnamed;

  // A name that cannot be read stops nothing, so it is a warning and not an error.
  const standing = (): [Tone, string] => {
    if (signedOut) return ['warning', `${shownName} · ${text.signedOut}`];
    if (problem) return ['error', `${shownName} · ${text.needsAttention}`];
    if (identity.data) return ['ok', text.signedInAs(shownName)];
    return [identity.error ? 'warning' : 'busy', `${shownName} · ${text.unconfirmed}`];
  };
  const [tone, words] = standing();
  const run = (operation: 'makeDefault' | 'signOut'): void =>
    action.run(() => api.call(operation, { account: id }).finally(onChange));
  const button = (label: string, onClick: () => void): ReactNode => (
    <Button variant="outline" size="sm" disabled={action.busy} onClick={onClick}>
      {label}
    </Button>
  );

  return (
    <li aria-label={name ?? text.unnamed}>
      <Status tone={tone}>
        {[words, domain, plan && text.plan(plan), isDefault && text.isDefault].filter(Boolean).join(' · ')}
      </Status>
      {credentialRef !== null && <Hint>{text.fromConfig(credentialRef)}</Hint>}
      <Row>
        {!isDefault && button(text.makeDefault, () => run('makeDefault'))}
        {credentialRef === null && (
          <>
            {button(signedOut ? text.signInAgain : text.reauthorise, onReauthorise)}
            {!signedOut && button(text.signOut, () => run('signOut'))}
            {button(text.remove, () => setRemoving(true))}
          </>
        )}
      </Row>
      {removing && (
        <Confirmation
          question={text.removeHint}
          yes={text.confirmRemove}
          messages={text.errors}
          onYes={() => api.call('removeAccount', { account: id }).finally(onChange)}
          onCancel={() => setRemoving(false)}
        />
      )}
      <ErrorNotice
        error={action.error ?? (problem && !signedOut ? asError(problem) : undefined)}
        messages={text.errors}
      />
    </li>
  );
}
