/** A tool call as one line, which opens on the host's own view of a diff, a command or a file. */
import { DiffBlock, ReadBlock, TerminalBlock } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import type { ToolCard, ToolRow } from '../../transcript/view.ts';
import { Folded, Verbatim } from './Folded.tsx';
import { text } from './text.ts';
import css from './transcript.module.css';

export function ToolCall({ call }: { call: ToolRow }): ReactNode {
  const words = text.use();
  const { name, subject, state, card, input, output } = call;
  const summary = (
    <>
      <span className={css.toolName}>{name}</span>
      <span className={css.subject}>{subject}</span>
      {state !== 'done' && <span className={css.toolState}>{words.toolStates[state]}</span>}
    </>
  );
  // The host draws a command with no exit code as one that succeeded.
  const drawn = card?.kind === 'terminal' && (state === 'failed' || state === 'refused') ? undefined : card;
  return (
    <Folded summary={summary}>
      {drawn ? <Card card={drawn} running={state === 'running'} /> : <Verbatim>{input}</Verbatim>}
      {output !== '' && !(drawn && state === 'done') && <Verbatim>{output}</Verbatim>}
    </Folded>
  );
}

function Card({ card, running }: { card: ToolCard; running: boolean }): ReactNode {
  const words = text.use();
  switch (card.kind) {
    case 'diff':
      return <DiffBlock {...card} className={css.card} />;
    case 'read':
      return <ReadBlock {...card} className={css.card} />;
    case 'terminal':
      return <TerminalBlock {...card} className={css.card} running={running} labels={words.terminal} />;
  }
}
