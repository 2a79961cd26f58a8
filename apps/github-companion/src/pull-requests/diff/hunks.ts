/** Which lines of a file a patch shows. */

const HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

export interface LineRange {
  readonly first: number;
  readonly last: number;
}

/** One for each hunk. `LEFT` is the file as it was. */
export function rangesOf(patch: string, side: 'LEFT' | 'RIGHT'): LineRange[] {
  return patch.split('\n').flatMap((line) => {
    const [start, count = '1'] = HEADER.exec(line)?.slice(side === 'LEFT' ? 1 : 3) ?? [];
    const first = Number(start);
    return start === undefined || count === '0' ? [] : { first, last: first + Number(count) - 1 };
  });
}

/** The header that a patch needs when it is taken up at `offset`, so that its lines can still be numbered. */
export function headerAt(patch: string, offset: number): string | undefined {
  if (offset === 0 || HEADER.test(patch.slice(offset))) return undefined;
  let [left, right] = [1, 1];
  for (const line of patch.slice(0, offset).split('\n').slice(0, -1)) {
    const header = HEADER.exec(line);
    if (header) [left, right] = [Number(header[1]), Number(header[3])];
    if (/^[ -]/.test(line)) left += 1;
    if (/^[ +]/.test(line)) right += 1;
  }
  return `@@ -${left} +${right} @@`;
}
