/** Under a finished turn: a button that opens what is known of it. Each feature adds its rows. */
import { Button, Modal } from '@deepseek-ai/dsh-client-ui-primitives';
import { useCallback, useState, type ReactNode } from 'react';
import { Hint, useQuery } from '@dsh-tack/ui';
import { accountText } from '../account/text.ts';
import { api } from '../api.ts';
import { CostRows } from '../credits/CostRows.tsx';
import { ModelRows } from '../models/ModelRows.tsx';
import { UnrecordedTurn } from '../models/UnrecordedTurn.tsx';
import { EvidenceRow } from './EvidenceRow.tsx';
import css from './turns.module.css';

export function TurnEvidence({ sessionId, messageId }: { sessionId: string; messageId: string }): ReactNode {
  const text = accountText.use();
  const [open, setOpen] = useState(false);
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
    <>
      <Button
        variant="ghost"
        size="sm"
        className={css.opener}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {`${name} · ${evidence.model}`}
      </Button>
      <Modal open={open} title={text.thisTurn} closeLabel={text.close} onClose={() => setOpen(false)}>
        {/* These mount only while the dialog is open, so a row may ask the host for more. */}
        <dl className={css.rows}>
          <EvidenceRow label={text.account}>
            {name}
            <Hint>{text.sources[evidence.account.source]}</Hint>
          </EvidenceRow>
          <ModelRows session={sessionId} message={messageId} />
          <CostRows session={sessionId} message={messageId} />
        </dl>
      </Modal>
    </>
  );
}
