/**
 * Shows and changes the account of a session's next turn. Whoever embeds it reads the `sessionAccount`
 * operation for the account's id, and reads it again on `onChange`.
 */
import type { ReactNode } from 'react';
import { ErrorNotice, Hint, SwitchField, useAction, useQuery } from '@dsh-tack/ui';
import type { SessionAccount } from '../../accounts/contract.ts';
import { api, asError, loadStatus } from '../api.ts';
import css from './account.module.css';
import { AccountSelect } from './AccountSelect.tsx';
import { accountText } from './text.ts';

interface SwitchProps {
  readonly session: string;
  readonly value: SessionAccount;
  readonly onChange: () => void;
}

export function SessionAccountSwitch({ session, value, onChange }: SwitchProps): ReactNode {
  const { account, source, problem } = value;
  const text = accountText.use();
  const action = useAction();
  const status = useQuery(loadStatus);
  const fixed = source === 'workspace' || source === 'parent';
  const choose = (chosen: string | null): void =>
    action.run(() => api.call('chooseAccount', { session, account: chosen }).finally(onChange));

  return (
    <div className={css.stack}>
      <AccountSelect
        label={text.sessionAccount}
        accounts={status.data?.accounts ?? []}
        value={account}
        disabled={fixed}
        onChange={choose}
      />
      {!fixed && (
        <SwitchField
          label={text.followDefault}
          value={source === 'default'}
          onChange={(follow) => choose(follow ? null : account)}
        />
      )}
      <Hint>{fixed ? text.sources[source] : text.nextTurnHint}</Hint>
      <ErrorNotice
        error={action.error ?? status.error ?? (problem ? asError(problem) : undefined)}
        messages={text.errors}
      />
    </div>
  );
}
