/** All that is known of an account's quota, and a way to ask again. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useCallback, type ReactNode } from 'react';
import { ErrorNotice, Hint, useAction, useQuery } from '@dsh-tack/ui';
import type { Quota } from '../../quota/quota.ts';
import { api, asError } from '../api.ts';
import { describeAmount, formatAmount } from '../credits/amounts.ts';
import { headlineOf } from './headline.ts';
import css from './quota.module.css';
import { quotaText } from './text.ts';

const POLL_MS = 30_000;

const formatTime = (time: string | number): string =>
  new Date(time).toLocaleString(document.documentElement.lang || undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });

export function QuotaDetails({ account }: { account: string }): ReactNode {
  const text = quotaText.use();
  const action = useAction();
  const { data, error, reload } = useQuery(
    useCallback((signal) => api.call('quota', { account, ask: 'if-stale' }, signal), [account]),
    POLL_MS,
  );
  const refresh = (): void => action.run(() => api.call('quota', { account, ask: 'now' }).then(reload));

  return (
    <div className={css.details}>
      <div className={css.head}>
        <strong aria-live="polite">
          {data ? headlineOf(data) : error ? text.unavailable : text.reading}
        </strong>
        <Button variant="outline" size="sm" aria-busy={action.busy} onClick={refresh}>
          {text.refresh}
        </Button>
      </div>
      {data?.quota && <Figures quota={data.quota} />}
      {data?.at && <Hint>{`${text.asOf(formatTime(data.at))} ${data.stale ? text.staleHint : ''}`}</Hint>}
      <ErrorNotice error={action.error ?? error ?? (data?.problem ? asError(data.problem) : undefined)} />
    </div>
  );
}

function Figures({ quota }: { quota: Quota }): ReactNode {
  const text = quotaText.use();
  const { unit, kind, used, entitlement, percentLeft, overage, overagePermitted, resetsAt } = quota;
  const notes = [
    kind === 'pooled' && text.pooled,
    overage && text.overage(formatAmount(overage)),
    kind === 'limited' && overagePermitted && text.overagePermitted,
    resetsAt && text.resets(formatTime(resetsAt)),
  ].filter(Boolean);

  return (
    <>
      {percentLeft !== null && (
        <meter className={css.meter} aria-label={text.quota} max={100} value={100 - percentLeft} />
      )}
      {unit !== null && used !== null && entitlement !== null && (
        <div>{text.usedOf(formatAmount(used), describeAmount(entitlement, unit))}</div>
      )}
      {notes.length > 0 && <Hint>{notes.join(' ')}</Hint>}
    </>
  );
}
