/** The accounts, and the sign-in that adds one or authorises one again. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { Card, Hint, Notice } from '@dsh-tack/ui';
import type { AccountSummary, Status } from '../../accounts/contract.ts';
import { SignInCard } from '../sign-in/SignInCard.tsx';
import type { SignInDefaults } from '../sign-in/SignInForm.tsx';
import css from './account.module.css';
import { AccountRow } from './AccountRow.tsx';
import { accountText } from './text.ts';

interface AccountsProps {
  readonly status: Status;
  readonly defaults: SignInDefaults;
  readonly onChange: () => void;
}

export function Accounts({ status, defaults, onChange }: AccountsProps): ReactNode {
  const { accounts, signIn } = status;
  const text = accountText.use();
  const [form, setForm] = useState<{ renews?: AccountSummary }>();
  const [lastPhase, setLastPhase] = useState(signIn.phase);
  const [finished, setFinished] = useState(0);
  if (signIn.phase !== lastPhase) {
    setLastPhase(signIn.phase);
    if (signIn.phase === 'done') {
      setForm(undefined);
      setFinished(finished + 1);
    }
  }
  const done = signIn.phase === 'done' && finished > 0 && form === undefined ? signIn : undefined;
  const doneName = accounts.find(({ id }) => id === done?.account)?.name;
  const signingIn = accounts.length === 0 || form !== undefined || !['idle', 'done'].includes(signIn.phase);

  return (
    <>
      {accounts.length > 0 && (
        <Card
          title={text.accounts}
          actions={
            <Button variant="outline" size="sm" disabled={signingIn} onClick={() => setForm({})}>
              {text.addAccount}
            </Button>
          }
        >
          {status.account === null && <Notice tone="error">{text.noDefault}</Notice>}
          {done?.outcome === 'other-user' && doneName && (
            <Notice tone="warning">{text.otherUser(doneName)}</Notice>
          )}
          {done?.outcome === 'renewed' && doneName && <div role="status">{text.renewed(doneName)}</div>}
          {/* A new token may change what GitHub says of an account, so each row asks again. */}
          <ul key={finished} className={css.list}>
            {accounts.map((account) => (
              <AccountRow
                key={account.id}
                account={account}
                isDefault={account.id === status.account?.id}
                onReauthorise={() => setForm({ renews: account })}
                onChange={onChange}
              />
            ))}
          </ul>
          <Hint>{text.accountsHint}</Hint>
        </Card>
      )}
      {signingIn && (
        <SignInCard
          key={form?.renews?.id}
          state={signIn}
          defaults={defaults}
          renews={form?.renews}
          onChange={onChange}
          onClose={accounts.length > 0 ? () => setForm(undefined) : undefined}
        />
      )}
    </>
  );
}
