/** In the composer of a Copilot session: the quota, opening onto its details, the spending and the account. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useCallback, useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { ErrorNotice, useQuery } from '@dsh-tack/ui';
import { SessionAccountSwitch } from '../account/SessionAccountSwitch.tsx';
import { api } from '../api.ts';
import { SessionContinuation } from '../continuation/SessionContinuation.tsx';
import { SessionSpend } from '../credits/SessionSpend.tsx';
import { headlineOf } from './headline.ts';
import css from './quota.module.css';
import { QuotaDetails } from './QuotaDetails.tsx';
import { quotaText } from './text.ts';

/** The host answers from memory, where each reply's headers leave the quota. */
const POLL_MS = 3000;

export function QuotaPill({ session }: { session: string }): ReactNode {
  const text = quotaText.use();
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  const choice = useQuery(
    useCallback((signal) => api.call('sessionAccount', { session }, signal), [session]),
    POLL_MS,
  );
  const account = choice.data?.account;
  const quota = useQuery(
    useCallback(
      async (signal) => ({
        account,
        reading: account ? await api.call('quota', { account, ask: 'once' }, signal) : undefined,
      }),
      [account],
    ),
    POLL_MS,
  );
  // After a switch, the last account's figures must not pass for this one's.
  const reading = quota.data?.account === account ? quota.data?.reading : undefined;
  const failed = account === null || (choice.error ?? quota.error) !== undefined;

  useEffect(() => {
    const element = panel.current;
    const onToggle = (event: ToggleEvent): void => setOpen(event.newState === 'open');
    element?.addEventListener('toggle', onToggle);
    return () => element?.removeEventListener('toggle', onToggle);
  }, []);

  // The browser's own popover brings Escape, dismissal and the order of focus. React 18 has no types for it.
  return (
    <>
      <Button variant="ghost" size="sm" className={css.pill} title={text.title} {...{ popovertarget: id }}>
        <span>{failed ? text.unavailable : reading ? headlineOf(reading) : text.quota}</span>
      </Button>
      <div
        ref={panel}
        id={id}
        className={css.panel}
        role="dialog"
        aria-label={text.title}
        {...{ popover: 'auto' }}
      >
        {open && (
          <div className={css.sections}>
            {account && <QuotaDetails key={account} account={account} />}
            <SessionSpend session={session} />
            {choice.data && (
              <SessionAccountSwitch session={session} value={choice.data} onChange={choice.reload} />
            )}
            <SessionContinuation session={session} />
            <ErrorNotice error={choice.error} />
          </div>
        )}
      </div>
    </>
  );
}
