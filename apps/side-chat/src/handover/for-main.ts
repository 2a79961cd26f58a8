/** An answer as text for main's draft. It says where it comes from, and holds no tool output or reasoning. */
import { RouteError } from '@dsh-tack/host';
import type { QuestionRow, Row } from '../transcript/rows.ts';

export function textForMain(rows: readonly Row[], index: number): string {
  const answer = rows[index];
  if (answer?.kind !== 'answer' || answer.text.trim() === '') {
    throw new RouteError(
      'no-answer',
      'There is no answer at that place. Reload the page and pick it again.',
      404,
    );
  }
  const question = rows.slice(0, index).findLast((row) => row.kind === 'question');
  const parts = [
    'From a side chat:',
    question && `Question: ${askedIn(question)}`,
    `Answer: ${answer.text.trim()}`,
  ];
  return parts.filter((part) => part !== undefined).join('\n\n');
}

function askedIn({ text, quote, attachments }: QuestionRow): string {
  const quoted = quote.trim().replace(/^(?=.)/gm, '> ');
  const names = attachments.map(({ name }) => `[attached: ${name}]`).join(' ');
  return [text.trim(), names, quoted].filter((part) => part !== '').join('\n');
}
