/** Who is signed in. A name that cannot be read stops nothing, so it is a warning and not an error. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useCallback, type ReactNode } from 'react';
import { Card, ErrorNotice, Hint, Status, useAction, useQuery, type Tone } from '@dsh-tack/ui';
import type { AccountSummary } from '../../accounts/contract.ts';
import { api, asError } from '../api.ts';
import { accountText } from './text.ts';

export function AccountCard(props: { account: AccountSummary; onChange: () => void }): ReactNode {
  const { id, domain, credentialRef, problem } = props.account;
  const text = accountText.use();
  const action = useAction();
  const identity = useQuery(useCallback((signal) => api.call('identity', { account: id }, signal), [id]));
  const { login, plan } = identity.data ?? {};
  const standing = (): [Tone, string] => {
    if (problem) return ['error', text.needsAttention];
    if (identity.data) return ['ok', login ? text.signedInAs(login) : text.signedIn];
    return [identity.error ? 'warning' : 'busy', text.unconfirmed];
  };
  const [tone, words] = standing();
  const signOut = (): void => action.run(() => api.call('signOut', { account: id }).finally(props.onChange));

  return (
    <Card
      title={text.account}
      actions={
        credentialRef === null ? (
          <Button variant="outline" size="sm" disabled={action.busy} onClick={signOut}>
            {text.signOut}
          </Button>
        ) : undefined
      }
    >
      <Status tone={tone}>
        {words}
        {` · ${domain}`}
        {plan && ` · ${text.plan(plan)}`}
      </Status>
      <Hint>{credentialRef === null ? text.signOutHint : text.fromConfig(credentialRef)}</Hint>
      <ErrorNotice error={action.error ?? (problem ? asError(problem) : undefined)} messages={text.errors} />
    </Card>
  );
}
