/** A finished turn's rows: what it cost, on what, and whether the host's token counts are whole. */
import { useCallback, type ReactNode } from 'react';
import { ErrorNotice, useQuery, type Query } from '@dsh-tack/ui';
import type { ShownTurn, TurnCredits } from '../../credits/contract.ts';
import { api } from '../api.ts';
import { EvidenceRow } from '../turns/EvidenceRow.tsx';
import css from './credits.module.css';
import { GapNotices } from './GapNotices.tsx';
import { SpendValue } from './SpendValue.tsx';
import { creditsText } from './text.ts';

export function useTurnCredits(shown: ShownTurn): Query<TurnCredits> {
  const { session } = shown;
  const at = 'turn' in shown ? shown.turn : shown.message;
  return useQuery(
    useCallback(
      (signal) =>
        api.call(
          'turnCredits',
          typeof at === 'number' ? { session, turn: at } : { session, message: at },
          signal,
        ),
      [session, at],
    ),
  );
}

export function CostRows(shown: ShownTurn): ReactNode {
  const text = creditsText.use();
  const { data, error, reload } = useTurnCredits(shown);
  const parts = Object.entries(data?.parts ?? {});

  return (
    <>
      <EvidenceRow label={text.cost}>
        <ErrorNotice error={error} onRetry={reload} />
        {/* A finished turn made a call, so a ledger with none has lost it. */}
        {data && (parts.length === 0 ? text.unknown : <SpendValue spend={data.total} />)}
        {parts.length > 1 &&
          parts.map(([part, spend]) => (
            <div key={part} className={css.part}>
              {text.parts[part] ?? part}
              <SpendValue spend={spend} brief />
            </div>
          ))}
        {data && <GapNotices gaps={data} />}
      </EvidenceRow>
      {data !== undefined && data.callsWithoutUsage > 0 && (
        <EvidenceRow label={text.usage}>{text.usageIncomplete(data.callsWithoutUsage)}</EvidenceRow>
      )}
    </>
  );
}
