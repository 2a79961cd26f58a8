/** The list of completions, above the composer. */
import { useEffect, type ReactNode } from 'react';
import type { Completion } from '../../contract.ts';
import css from './completion.module.css';
import { text } from './text.ts';

export interface CompletionsProps {
  readonly id: string;
  readonly items: readonly Completion[];
  readonly active: number;
  readonly onPick: (item: Completion) => void;
}

export function Completions({ id, items, active, onPick }: CompletionsProps): ReactNode {
  const words = text.use();

  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active, items]);

  if (items.length === 0) return null;
  return (
    <ul
      id={id}
      role="listbox"
      aria-label={words.suggestions}
      className={css.list}
      onMouseDown={(event) => event.preventDefault()}
    >
      {items.map((item, index) => (
        <li
          key={index}
          id={`${id}-${index}`}
          role="option"
          aria-selected={index === active}
          onClick={() => onPick(item)}
        >
          <span className={css.label}>{item.label}</span>
          <span className={css.detail}>
            {(item.kind === 'command' ? words.commands[item.label] : undefined) ?? item.detail}
          </span>
          <span className={css.kind}>{words.kinds[item.kind]}</span>
        </li>
      ))}
    </ul>
  );
}
