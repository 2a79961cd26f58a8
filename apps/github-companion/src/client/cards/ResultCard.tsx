/** A call's result, diffs and arguments. Nothing here is read as Markdown or HTML. */
import type { ReactNode } from 'react';
import { showBidiControls } from '@dsh-tack/ui';
import type { ToolCall } from '@dsh-tack/host/client';
import { readFacts } from '../../cards/facts.ts';
import { passagesOf } from '../../cards/passages.ts';
import css from './cards.module.css';
import { FileDiff } from './FileDiff.tsx';
import { cardText } from './text.ts';

export function ResultCard({ call }: { call: ToolCall }): ReactNode {
  const text = cardText.use();
  const facts = readFacts(call.forPage);
  const passages = passagesOf(call.text);
  const result = (
    <div className={css.result} role="group" aria-label={text.result} tabIndex={0}>
      {passages.map((passage, index) =>
        passage.isQuoted ? (
          <blockquote key={index}>{passage.text}</blockquote>
        ) : (
          <p key={index}>{passage.text}</p>
        ),
      )}
    </div>
  );
  return (
    <div className={css.card}>
      {facts.patches.length === 0 ? (
        call.text !== '' && result
      ) : (
        // The quoted text often holds the same diffs. Warnings and what was left out stay in sight.
        <>
          <p>{passages.flatMap((passage) => (passage.isQuoted ? [] : passage.text)).join('\n')}</p>
          {facts.patches.map((patch, index) => (
            <FileDiff key={index} {...patch} />
          ))}
          <details>
            <summary>{text.wholeResult}</summary>
            {result}
          </details>
        </>
      )}
      {facts.omitted > 0 && <p>{text.omitted(facts.omitted)}</p>}
      <details>
        <summary>{text.arguments}</summary>
        <code className={css.result} tabIndex={0}>
          {showBidiControls(call.rawArguments)}
        </code>
      </details>
    </div>
  );
}
