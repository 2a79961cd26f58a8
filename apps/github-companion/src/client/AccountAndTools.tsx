/** The token, where it came from and whom GitHub takes it for, above the tools that it has to serve. */
import { useCallback, useState, type ReactNode } from 'react';
import { Card, ErrorNotice, Hint, OutsideLink, SecretField, Status, useQuery } from '@dsh-tack/ui';
import type { Account } from '../account/account.ts';
import { api } from './api.ts';
import type { ReachSettings } from './page-settings.ts';
import { pageText } from './text.ts';
import { ToolsCard } from './ToolsCard.tsx';

export function AccountAndTools({ settings }: { settings: ReachSettings }): ReactNode {
  const text = pageText.use();
  const { credentialRef, apiBaseUrl, proxyUrl, allowedRepositories } = settings;
  const [tokenChanges, setTokenChanges] = useState(0);
  // Another token, server or proxy is another account, and the last one must not stay on show.
  const connection = [credentialRef, apiBaseUrl, proxyUrl, tokenChanges].join(' ');
  const { data, error, reload } = useQuery(
    useCallback(
      async (signal) => ({ connection, account: await api.call('account', {}, signal) }),
      [connection],
    ),
  );
  const account = error === undefined && data?.connection === connection ? data.account : undefined;
  return (
    <>
      <Card title={text.account}>
        {error ? (
          <ErrorNotice error={error} messages={text.errors} onRetry={reload} />
        ) : (
          <Identity account={account} />
        )}
        <SecretField
          plugin="github-tools"
          credentialRef={credentialRef}
          label={text.token}
          hint={
            <>
              {text.tokenHint(credentialRef)}{' '}
              {account && (
                <OutsideLink href={`https://${account.site}/settings/tokens`}>{text.createToken}</OutsideLink>
              )}
            </>
          }
          onChange={() => setTokenChanges((count) => count + 1)}
        />
      </Card>
      <ToolsCard account={account} hasAllowlist={allowedRepositories.length > 0} />
    </>
  );
}

function Identity({ account }: { account: Account | undefined }): ReactNode {
  const text = pageText.use();
  if (account === undefined) return <Status tone="busy">{text.checking}</Status>;

  const { site, token, user, scopes, expires, rate_limit } = account;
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
      {token.kind === 'fine-grained' && <Hint>{text.fineGrainedLimits}</Hint>}
    </Status>
  );
}
