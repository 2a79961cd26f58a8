/** How each kind of row is drawn. Only answers are Markdown; everything else stays plain text. */
import { MarkdownText } from '@deepseek-ai/dsh-client-ui-primitives';
import { memo, type ReactNode } from 'react';
import { Hint, Notice } from '@dsh-tack/ui';
import type { Answer, Row, SetbackRow, ToolRow } from '../../transcript/view.ts';
import { Icon } from '../icons.tsx';
import { text } from '../text.ts';
import css from './transcript.module.css';

export const RowView = memo(function RowView({ row }: { row: Row }): ReactNode {
  switch (row.kind) {
    case 'question':
      return <QuestionView text={row.text} />;
    case 'answer':
      return <AnswerView answer={row} streaming={false} />;
    case 'tool':
      return <ToolView call={row} />;
    case 'setback':
      return <SetbackView row={row} />;
    case 'mark':
      return null;
  }
});

export function QuestionView(props: { text: string }): ReactNode {
  return <p className={css.question}>{props.text.trimEnd()}</p>;
}

export function AnswerView({ answer, streaming }: { answer: Answer; streaming: boolean }): ReactNode {
  const words = text.use();
  return (
    <>
      {answer.reasoning !== '' && (
        <Folded summary={words.reasoning}>
          <p>{answer.reasoning}</p>
        </Folded>
      )}
      {answer.text !== '' && (
        <div className={css.answer}>
          <MarkdownText text={answer.text} streaming={streaming} {...words.markdown} />
        </div>
      )}
    </>
  );
}

function ToolView({ call }: { call: ToolRow }): ReactNode {
  const words = text.use();
  const summary = (
    <>
      <span className={css.toolName}>{call.name}</span>
      <span className={css.subject}>{call.subject}</span>
      {call.state !== 'done' && <span className={css.toolState}>{words.toolStates[call.state]}</span>}
    </>
  );
  return (
    <Folded summary={summary}>
      <pre>{call.input}</pre>
      {call.output !== '' && <pre>{call.output}</pre>}
    </Folded>
  );
}

function SetbackView({ row: { setback, detail } }: { row: SetbackRow }): ReactNode {
  const message = text.use().setbacks[setback];
  if (setback === 'stopped') return <Hint>{message}</Hint>;
  return (
    <Notice tone={setback === 'interrupted' || setback === 'cut-short' ? 'warning' : 'error'}>
      {message}
      {detail !== '' && <Hint>{detail}</Hint>}
    </Notice>
  );
}

function Folded({ summary, children }: { summary: ReactNode; children: ReactNode }): ReactNode {
  return (
    <details className={css.folded}>
      <summary>
        <Icon name="chevron" />
        {summary}
      </summary>
      {children}
    </details>
  );
}
