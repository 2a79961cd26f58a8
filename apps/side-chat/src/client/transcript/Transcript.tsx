/** A chat's messages. A long chat opens on its last rows, and earlier ones are drawn on request. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { Status } from '@dsh-tack/ui';
import type { View } from '../../transcript/view.ts';
import { text } from '../text.ts';
import { AnswerView, QuestionView, RowView } from './rows.tsx';
import css from './transcript.module.css';
import { useFollowEnd } from './use-follow-end.ts';

const ROWS_AT_A_TIME = 40;

interface TranscriptProps {
  readonly view: View;
  /** A question that is on its way to the host. */
  readonly sending: string | undefined;
  readonly onAskAgain: () => void;
}

export function Transcript({ view, sending, onAskAgain }: TranscriptProps): ReactNode {
  const words = text.use();
  const { rows, arriving, activity } = view;
  const [first, setFirst] = useState(Math.max(0, rows.length - ROWS_AT_A_TIME));
  const scroller = useFollowEnd(sending !== undefined);
  const busy = sending !== undefined || activity !== 'idle';
  const last = rows.at(-1);
  const canAskAgain =
    last?.kind === 'setback' && last.setback !== 'cut-short' && last.setback !== 'log-missing';

  return (
    <div
      ref={scroller}
      className={css.scroller}
      role="log"
      aria-label={words.messages}
      aria-busy={busy}
      tabIndex={0}
    >
      <div className={css.rows}>
        {first > 0 && (
          <Button size="sm" onClick={() => setFirst(Math.max(0, first - ROWS_AT_A_TIME))}>
            {words.showEarlier}
          </Button>
        )}
        {rows.slice(first).map((row, offset) => (
          <RowView key={first + offset} row={row} />
        ))}
        {sending !== undefined && <QuestionView text={sending} />}
        <AnswerView answer={arriving} streaming />
        {busy && <Status tone="busy">{activity === 'retrying' ? words.retrying : words.working}</Status>}
        {!busy && canAskAgain && (
          <Button variant="outline" size="sm" className={css.again} onClick={onAskAgain}>
            {words.askAgain}
          </Button>
        )}
      </div>
    </div>
  );
}
