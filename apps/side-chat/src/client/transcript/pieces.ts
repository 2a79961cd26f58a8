/**
 * Cuts Markdown into pieces that look the same drawn one after another as the whole would.
 * The host parses and highlights a finished text in one task, which for a long answer freezes the page.
 * Text that is appended never moves an earlier cut.
 */
const PIECE_LENGTH = 800;

/** A link or footnote may be defined in one piece and used in another. */
const DEFINITION = /^ {0,3}\[[^\]\n]{1,200}\]:/;
const OPENING = /^( {0,3}(?:[-*+] +|\d+[.)] +)?)(`{3,}(?=[^`]*$)|~{3,}|\$\$(?=[^$]*$)|\\\[(?!.*\\\]))/;
const FENCE = /^(```|~~~)/;
const LIST_ITEM = /^(?:[-*+]|(\d+)[.)]) /;

export function piecesOf(markdown: string): string[] {
  const pieces: string[] = [];
  let piece = '';
  let closing: RegExp | undefined;
  let previous = '';

  for (const line of markdown.split(/(?<=\n)/)) {
    if (closing) {
      if (closing.test(line)) closing = undefined;
    } else {
      if (DEFINITION.test(line)) return [markdown];
      closing = closingOf(line);
      const isFence = closing !== undefined && FENCE.test(line);
      if (
        piece !== '' &&
        line.endsWith('\n') &&
        (isFence || (piece.length >= PIECE_LENGTH && startsAfresh(line, previous)))
      ) {
        pieces.push(piece);
        piece = '';
      }
    }
    piece += line;
    previous = line;
  }
  return [...pieces, piece];
}

/** A block of code always begins a piece. */
export function isCode(piece: string): boolean {
  return FENCE.test(piece);
}

/** What ends the block of code or maths that the line opens, if it opens one. */
function closingOf(line: string): RegExp | undefined {
  const [, indent = '', mark] = OPENING.exec(line) ?? [];
  if (mark === undefined) return undefined;
  if (mark === '$$') return /\$\$\s*$/;
  if (mark === '\\[') return /\\\]\s*$/;
  return new RegExp(`^ {0,${indent.length + 3}}${mark}+\\s*$`);
}

function startsAfresh(line: string, previous: string): boolean {
  if (/^\s/.test(line)) return false;
  const item = LIST_ITEM.exec(line);
  // A list that is numbered 1, 1, 1 would start counting again.
  if (item) return item[1] !== '1' && (previous.trim() === '' || LIST_ITEM.test(previous.trimStart()));
  return previous.trim() === '';
}
