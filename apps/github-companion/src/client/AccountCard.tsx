/** The token, where it came from, and whom GitHub takes it for. */
import { useCallback, useState, type ReactNode } from 'react';
import { Card, ErrorNotice, Hint, SecretField, Status, useQuery } from '@dsh-tack/ui';
import { api } from './api.ts';
import { pageText } from './text.ts';

export function AccountCard({ credentialRef }: { credentialRef: string }): ReactNode {
  const text = pageText.use();
  // The last token's user must not stay on show while a new token is checked.
  const [tokenChanges, setTokenChanges] = useState(0);
  return (
    <Card title={text.account}>
      <Identity key={tokenChanges} />
      <SecretField
        plugin="github-tools"
        credentialRef={credentialRef}
        label={text.token}
        hint={text.tokenHint(credentialRef)}
        onChange={() => setTokenChanges((count) => count + 1)}
      />
    </Card>
  );
}

function Identity(): ReactNode {
  const text = pageText.use();
  const { data, error, reload } = useQuery(useCallback((signal) => api.call('account', {}, signal), []));
  if (error) return <ErrorNotice error={error} messages={text.errors} onRetry={reload} />;
  if (data === undefined) return <Status tone="busy">{text.checking}</Status>;

  const { site, token, user, scopes, expires, rate_limit } = data;
  if (token === undefined) return <Status tone="warning">{text.anonymous(site)}</Status>;
  const facts = [
    text.tokenKinds[token.kind],
    scopes && text.scopes(scopes.join(', ')),
    expires && text.expires(expires),
    rate_limit && text.requestsLeft(rate_limit.remaining, rate_limit.limit),
  ];
  return (
    <Status tone="ok">
      {user ? text.signedIn(site, user.login) : text.signedInAsApp(site)}
      <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
    </Status>
  );
}
