/** One long text of other people's under a heading of ours, read in parts by `offset`. */
import { Refusal } from '../api/errors.ts';
import { excerpt, fitted, renderMore, type More } from './budget.ts';
import { counted, lines, untrusted } from './text.ts';

export interface Passage {
  readonly heading: string;
  readonly text: string;
  readonly more: More | undefined;
}

export function viewPassage(heading: string, whole: string, offset: number, budget: number): Passage {
  if (offset > 0 && offset >= whole.length)
    throw new Refusal(
      422,
      `That offset is past the end. The text has ${counted(whole.length, 'character')}.`,
    );
  return fitted(budget, renderPassage, (size) => {
    const text = excerpt(whole, offset, size);
    const end = offset + text.length;
    const more = { left_out: counted(whole.length - end, 'more character'), next: { offset: end } };
    return { heading, text, more: end < whole.length ? more : undefined };
  });
}

export function renderPassage({ heading, text, more }: Passage): string {
  return lines(heading, text && untrusted(text), renderMore(more));
}
