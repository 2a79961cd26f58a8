/** Lines of a log as the model sees them. */
import { clipped, untrusted } from '../../results/text.ts';
import type { LogLine } from './log-lines.ts';

const MAX_SHOWN_CHARS = 400;

/** A long line is shown from just before `focus`, the position of what was looked for. */
export function shown({ number, text }: LogLine, focus = 0): LogLine {
  const part =
    focus > MAX_SHOWN_CHARS / 2 && text.length > MAX_SHOWN_CHARS ? `…${text.slice(focus - 80)}` : text;
  return { number, text: clipped(part, MAX_SHOWN_CHARS).toWellFormed() };
}

/** A line's number is given only where the text jumps by more than `slack` lines. */
export function renderExcerpt(lines: readonly LogLine[], slack = 0): string {
  const rows = lines.map(({ number, text }, index) =>
    number - (lines[index - 1]?.number ?? -Infinity) > slack + 1 ? `[line ${number}]\n${text}` : text,
  );
  return untrusted(rows.join('\n'));
}
