/** What the chat may do. All three modes are in sight, and each is one click away. */
import type { ReactNode } from 'react';
import { MODES } from '../../transcript/state.ts';
import css from './pickers.module.css';
import { text } from './text.ts';
import type { Choices } from './use-choices.ts';

export function ModeSwitch({ choices: { chosen, choose } }: { choices: Choices }): ReactNode {
  const words = text.use();
  // Buttons, not radios: an arrow key must not grant permissions on its way past.
  return (
    <div className={css.modes} role="group" aria-label={words.permissions}>
      {MODES.map((mode) => (
        <button
          key={mode}
          type="button"
          title={words.modes[mode].hint}
          aria-pressed={chosen?.mode === mode}
          disabled={!chosen}
          onClick={() => choose({ mode })}
        >
          {words.modes[mode].name}
        </button>
      ))}
    </div>
  );
}
