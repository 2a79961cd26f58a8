/**
 * Shows and changes the account of a session's next turn. Whoever embeds it reads the `sessionAccount`
 * operation for the account's id, and reads it again on `onChange`.
 */
import { useState, type ReactNode } from 'react';
import { ErrorNotice, Hint, Stack, SwitchField, useAction, useQuery } from '@dsh-tack/ui';
import type { SessionAccount } from '../../accounts/contract.ts';
import { api, asError, loadStatus } from '../api.ts';
import { SwitchOffer } from '../continuation/SwitchOffer.tsx';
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
  // The choice that waits for an answer to the offer. Null follows the default.
  const [pending, setPending] = useState<string | null>();

  const save = async (chosen: string | null, enable: boolean): Promise<void> => {
    // First, so that no turn runs on the new account without it.
    if (enable) await api.call('chooseContinuation', { session, on: true });
    await api.call('chooseAccount', { session, account: chosen }).finally(onChange);
    setPending(undefined);
  };
  const choose = (chosen: string | null): void =>
    action.run(async () => {
      const isSwitch = (chosen ?? status.data?.account?.id) !== account;
      if (isSwitch && !(await api.call('sessionContinuation', { session })).on) setPending(chosen);
      else await save(chosen, false);
    });

  return (
    <Stack>
      <AccountSelect
        label={text.sessionAccount}
        accounts={status.data?.accounts ?? []}
        value={pending ?? account}
        disabled={fixed}
        onChange={choose}
      />
      {!fixed && (
        <SwitchField
          label={text.followDefault}
          value={pending === undefined ? source === 'default' : pending === null}
          onChange={(follow) => choose(follow ? null : account)}
        />
      )}
      {pending !== undefined && (
        <SwitchOffer
          busy={action.busy}
          onSwitch={(enable) => action.run(() => save(pending, enable))}
          onCancel={() => setPending(undefined)}
        />
      )}
      <Hint>{fixed ? text.sources[source] : text.nextTurnHint}</Hint>
      <ErrorNotice
        error={action.error ?? status.error ?? (problem ? asError(problem) : undefined)}
        messages={text.errors}
      />
    </Stack>
  );
}
