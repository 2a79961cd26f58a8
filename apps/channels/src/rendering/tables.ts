/** A table as lines of monospace text. */

/** Padding to one very long cell would bury the other rows in spaces. */
const MAX_COLUMN_WIDTH = 40;

const DOUBLE_WIDTH =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff01-\uff60\p{EPres}]/gu;

/** Takes a line for each row, with tabs between its cells. */
export function alignColumns(table: string): string {
  const rows = table.split('\n').map((row) => row.split('\t'));
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      widths[column] = Math.min(MAX_COLUMN_WIDTH, Math.max(widths[column] ?? 0, widthOf(cell)));
    });
  }
  const padded = (cell: string, column: number): string =>
    cell + ' '.repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell)));
  const [header = '', ...body] = rows.map((row) => row.map(padded).join(' | ').trimEnd());
  return [header, widths.map((width) => '-'.repeat(width)).join('-+-'), ...body].join('\n');
}

/** Takes the table's lines of Markdown. A `|` inside a cell's code is the usual cause. */
export function hasSurplusCells(lines: readonly string[]): boolean {
  const [columns = 0, ...rows] = lines.map(
    (line) =>
      line
        .replace(/^[\s>]*\|?/, '')
        .trimEnd()
        .split(/(?<!\\)\|(?!$)/).length,
  );
  return rows.some((cells) => cells > columns);
}

function widthOf(cell: string): number {
  return cell.replace(DOUBLE_WIDTH, '..').length;
}
