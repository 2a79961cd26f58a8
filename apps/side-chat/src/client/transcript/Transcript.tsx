/** A chat's messages, with the answer that is arriving. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { ErrorNotice, Status } from '@dsh-tack/ui';
import type { Row, View } from '../../transcript/view.ts';
import { IconButton } from '../panel/IconButton.tsx';
import type { Outgoing } from '../composer/drafts.ts';
import { QuestionBubble } from './Question.tsx';
import { RowView } from './RowView.tsx';
import { text } from './text.ts';
import css from './transcript.module.css';
import { useDrawnRows } from './use-drawn-rows.ts';
import { useFollowEnd } from './use-follow-end.ts';

interface TranscriptProps {
  readonly view: View;
  /** A question that is on its way to the host. */
  readonly sending: Outgoing | undefined;
  readonly loadEarlier: () => Promise<void>;
  readonly onAskAgain: () => void;
}

export function Transcript({ view, sending, loadEarlier, onAskAgain }: TranscriptProps): ReactNode {
  const words = text.use();
  const { first, rows, arriving, prompts } = view;
  const { scroller, away, rejoin } = useFollowEnd();
  const { from, edge, error, retry } = useDrawnRows(view, loadEarlier);
  const activity = sending && view.activity === 'idle' ? 'working' : view.activity;
  const next = first + rows.length;

  useLayoutEffect(() => {
    if (sending) rejoin();
  }, [sending, rejoin]);

  const drawn = useMemo(
    () =>
      rows.slice(from - first).map((row, offset, shown) => {
        const index = from + offset;
        return <RowView key={index} index={index} row={row} leadsOn={shown[offset + 1]?.kind === 'tool'} />;
      }),
    [rows, first, from],
  );
  // It has the key of the row that it will become, so what is drawn of it stays, and a selection in it.
  const growing = (arriving.text !== '' || arriving.reasoning !== '') && (
    <RowView key={next} index={next} row={{ kind: 'answer', ...arriving }} streaming />
  );

  return (
    <div className={css.transcript}>
      <div
        ref={scroller}
        className={css.scroller}
        role="log"
        aria-label={words.messages}
        aria-busy={activity !== 'idle'}
        tabIndex={0}
      >
        <div ref={edge}>
          <ErrorNotice error={error} onRetry={retry} />
        </div>
        <div className={css.rows}>
          {[...drawn, growing]}
          {sending && <QuestionBubble {...sending} />}
          {activity !== 'idle' && prompts.length === 0 && (
            <Status tone="busy">{words.activity[activity]}</Status>
          )}
          {activity === 'idle' && canAskAgain(rows.at(-1)) && (
            <Button variant="outline" size="sm" onClick={onAskAgain}>
              {words.askAgain}
            </Button>
          )}
        </div>
      </div>
      {away && (
        <div className={css.toEnd}>
          <IconButton icon="down" label={words.toEnd} variant="outline" onClick={rejoin} />
        </div>
      )}
    </div>
  );
}

function canAskAgain(last: Row | undefined): boolean {
  return last?.kind === 'setback' && last.setback !== 'cut-short' && last.setback !== 'log-missing';
}
