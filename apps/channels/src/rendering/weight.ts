/** Whether a text is sure to be laid out in a few milliseconds. The work grows with its marks, far more than with its words. */

const MAX_LENGTH = 16_000;
const MAX_MARKS = 2000;

const MARK = /[\n\r!-/:-@[-`{-~]/g;

export function isLight(text: string): boolean {
  return text.length <= MAX_LENGTH && (text.match(MARK)?.length ?? 0) + mostCellsIn(text) <= MAX_MARKS;
}

/** The parser fills each row of a table to the width of its head, so a short text can have very many cells. */
function mostCellsIn(text: string): number {
  const lines = text.split(/[\n\r]/);
  return lines.length * lines.reduce((widest, line) => Math.max(widest, line.split('|').length - 1), 0);
}
