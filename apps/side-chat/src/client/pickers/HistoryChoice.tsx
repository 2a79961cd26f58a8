/** How much of main a new chat starts with, and about what its first request will hold. */
import { useId, type ReactNode } from 'react';
import { Hint } from '@dsh-tack/ui';
import { HISTORIES } from '../../transcript/state.ts';
import { Refusal } from '../chat/Refusal.tsx';
import { shortCount } from '../usage/figures.ts';
import { isSameModel } from './models.ts';
import css from './pickers.module.css';
import { text } from './text.ts';
import type { Choices } from './use-choices.ts';

export function HistoryChoice({
  choices: { chosen, preview, error, choose },
}: {
  choices: Choices;
}): ReactNode {
  const words = text.use();
  const group = useId();
  if (!chosen || !preview) return <Refusal error={error} />;
  const names = { all: words.all, recent: words.recent(preview.recentTurns), none: words.none };
  const cache = isSameModel(chosen.model, preview.model) ? words.cached : words.uncached;

  return (
    <fieldset className={css.history}>
      <legend>{words.startWith}</legend>
      {HISTORIES.map((history) => {
        const tokens = preview.tokens[history];
        return (
          <label key={history}>
            <input
              type="radio"
              name={group}
              checked={chosen.history === history}
              onChange={() => choose({ history })}
            />
            {names[history]}
            <small>{tokens === null ? words.unknownSize : words.about(shortCount(tokens))}</small>
          </label>
        );
      })}
      <Hint>{chosen.history === 'all' ? cache : words.smaller}</Hint>
    </fieldset>
  );
}
