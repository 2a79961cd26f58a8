/**
 * Cuts Markdown into pieces that look the same drawn one after another as the whole would.
 * The host parses and highlights a finished text in one task, which for a long answer freezes the page.
 * Text that is appended changes an earlier piece only if it defines a link or footnote that the piece uses.
 */
import { withFootnotesAsText } from './footnotes.ts';
import { linesOf, type Line } from './lines.ts';
import { linkDefiner } from './links.ts';

const PIECE_LENGTH = 800;

const FENCE = /^(```|~~~)/m;
const LIST_ITEM = /^(?:[-*+]|(\d+)[.)]) /;

export function piecesOf(markdown: string): string[] {
  const lines = withFootnotesAsText(linesOf(markdown));
  return cut(lines).map(linkDefiner(lines));
}

/** A piece holds at most one block of code at its margin. */
export function isCode(piece: string): boolean {
  return FENCE.test(piece);
}

/** What to draw in one task: the end of what is drawn as it is now, and one more piece that is new or has changed. */
export function nextToDraw(drawn: readonly string[], pieces: readonly string[]): string[] {
  const next = pieces.slice(0, Math.max(1, drawn.length));
  const outdated = next.flatMap((piece, index) =>
    index < next.length - 1 && piece !== drawn[index] ? index : [],
  );
  if (outdated.length === 0) return pieces.slice(0, next.length + 1);
  for (const index of outdated.slice(1)) next[index] = drawn[index] ?? '';
  return next;
}

function cut(lines: readonly Line[]): string[] {
  const pieces: string[] = [];
  let piece = '';
  let previous = '';
  for (const { text, place } of lines) {
    const isFence = place === 'opening' && FENCE.test(text);
    const mayCut = place !== 'inside' && piece !== '' && text.endsWith('\n');
    if (mayCut && (isFence || (piece.length >= PIECE_LENGTH && startsAfresh(text, previous)))) {
      pieces.push(piece);
      piece = '';
    }
    piece += text;
    previous = text;
  }
  return [...pieces, piece];
}

function startsAfresh(line: string, previous: string): boolean {
  if (/^\s/.test(line)) return false;
  const item = LIST_ITEM.exec(line);
  // A list that is numbered 1, 1, 1 would start counting again.
  if (item) return item[1] !== '1' && (previous.trim() === '' || LIST_ITEM.test(previous.trimStart()));
  return previous.trim() === '';
}
