/** One row as one element. Only answers are Markdown; everything else stays plain text. */
import { memo, type ReactNode } from 'react';
import { Hint, Notice } from '@dsh-tack/ui';
import type { Row, SetbackRow } from '../../transcript/view.ts';
import { AnswerActions } from './AnswerActions.tsx';
import { Folded } from './Folded.tsx';
import { Markdown } from './Markdown.tsx';
import { Question } from './Question.tsx';
import { text } from './text.ts';
import { ToolCall } from './ToolCall.tsx';
import css from './transcript.module.css';

interface RowProps {
  readonly index: number;
  readonly row: Row;
  readonly streaming?: boolean;
  /** An answer that only introduces a tool call is not worth taking elsewhere. */
  readonly leadsOn?: boolean;
}

export const RowView = memo(function RowView(props: RowProps): ReactNode {
  const { index, row, streaming = false, leadsOn = false } = props;
  const words = text.use();
  switch (row.kind) {
    case 'question':
      return <Question message={row} />;
    case 'answer':
      return (
        <div className={css.answer}>
          {row.reasoning !== '' && (
            <Folded summary={words.reasoning}>
              <p className={css.reasoning}>{row.reasoning}</p>
            </Folded>
          )}
          {row.text !== '' && <Markdown source={row.text} streaming={streaming} />}
          {row.text !== '' && !streaming && !leadsOn && <AnswerActions index={index} answer={row.text} />}
        </div>
      );
    case 'tool':
      return <ToolCall call={row} />;
    case 'setback':
      return <Setback {...row} />;
    case 'mark':
      return <p className={css.mark}>{words.marks[row.mark]}</p>;
  }
});

function Setback({ setback, detail }: SetbackRow): ReactNode {
  const message = text.use().setbacks[setback];
  if (setback === 'stopped') return <Hint>{message}</Hint>;
  return (
    <Notice tone={setback === 'interrupted' || setback === 'cut-short' ? 'warning' : 'error'}>
      {message}
      {detail !== '' && <Hint>{detail}</Hint>}
    </Notice>
  );
}
