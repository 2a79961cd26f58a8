/** Under a finished turn: a button that opens what is known of it. Each feature adds its rows. */
import { useCallback, type ReactNode } from 'react';
import { Hint, useQuery } from '@dsh-tack/ui';
import { accountText } from '../account/text.ts';
import { api } from '../api.ts';
import { CostRows } from '../credits/CostRows.tsx';
import { ModelRows } from '../models/ModelRows.tsx';
import { EvidenceButton } from './EvidenceButton.tsx';
import { EvidenceRow } from './EvidenceRow.tsx';
import { UnrecordedTurn } from './UnrecordedTurn.tsx';

export function TurnEvidence({ sessionId, messageId }: { sessionId: string; messageId: string }): ReactNode {
  const text = accountText.use();
  const { data: evidence } = useQuery(
    useCallback(
      (signal) => api.call('evidence', { session: sessionId, message: messageId }, signal),
      [sessionId, messageId],
    ),
  );
  if (evidence === null) return <UnrecordedTurn session={sessionId} message={messageId} />;
  if (!evidence) return null;
  const name = evidence.account.name ?? text.unnamed;

  return (
    <EvidenceButton label={`${name} · ${evidence.model}`} title={text.thisTurn}>
      <EvidenceRow label={text.account}>
        {name}
        <Hint>{text.sources[evidence.account.source]}</Hint>
      </EvidenceRow>
      <ModelRows session={sessionId} message={messageId} />
      <CostRows session={sessionId} message={messageId} />
    </EvidenceButton>
  );
}
