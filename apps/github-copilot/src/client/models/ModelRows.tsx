/** For the dialog of a finished turn: its model, how sure that is, and why it was chosen. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useCallback, type ReactNode } from 'react';
import { useQuery, type Query } from '@dsh-tack/ui';
import { modeOf, nameOf } from '../../auto/modes.ts';
import type { Attribution } from '../../models/contract.ts';
import { api } from '../api.ts';
import { Allocations } from '../auto/Allocations.tsx';
import { Reasons } from '../auto/Reasons.tsx';
import { EvidenceRow } from '../turns/EvidenceRow.tsx';
import css from './models.module.css';
import { modelsText } from './text.ts';

export interface Reply {
  readonly session: string;
  readonly message: string;
}

export function useAttribution({ session, message }: Reply): Query<Attribution | null> {
  return useQuery(
    useCallback((signal) => api.call('attribution', { session, message }, signal), [session, message]),
  );
}

export function ModelRows(reply: Reply): ReactNode {
  const text = modelsText.use();
  const { data: known, error, reload } = useAttribution(reply);
  if (error) {
    return (
      <EvidenceRow label={text.selection}>
        {text.unavailable}{' '}
        <Button variant="outline" size="sm" onClick={reload}>
          {text.retry}
        </Button>
      </EvidenceRow>
    );
  }
  if (!known) return null;
  if (known.kind === 'unknown') return <EvidenceRow label={text.model}>{text.unknown}</EvidenceRow>;

  const requested = known.kind === 'requested' ? known.requested : known.selection.requested;
  const mode = modeOf(requested);
  const auto = known.kind === 'recorded' ? known.selection.auto : undefined;
  return (
    <>
      {known.kind === 'recorded' ? (
        <EvidenceRow label={text.recorded}>
          {known.models.join(', ')}
          {known.incomplete && <div className={css.note}>{text.incomplete}</div>}
        </EvidenceRow>
      ) : (
        <EvidenceRow label={text.requested}>
          {mode ? nameOf(mode) : requested}
          <div className={css.note}>{text.onlyRequested}</div>
        </EvidenceRow>
      )}
      <EvidenceRow label={text.selection}>
        {auto ? <Reasons auto={auto} /> : mode ? text.unknown : text.fixed}
      </EvidenceRow>
      {mode && <Allocations session={reply.session} />}
    </>
  );
}
