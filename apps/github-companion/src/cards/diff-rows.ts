/** The rows of a unified diff, each with its line numbers. */

export interface DiffRow {
  readonly kind: 'added' | 'removed' | 'kept' | 'note';
  readonly text: string;
  readonly before?: number;
  readonly after?: number;
}

export function diffRows(patch: string): DiffRow[] {
  let before = 1;
  let after = 1;
  return patch
    .replace(/\n$/, '')
    .split(/\r?\n/)
    .map((text): DiffRow => {
      if (text.startsWith('+')) return { kind: 'added', text, after: after++ };
      if (text.startsWith('-')) return { kind: 'removed', text, before: before++ };
      if (text.startsWith(' ')) return { kind: 'kept', text, before: before++, after: after++ };
      const hunk = /^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(text);
      if (hunk) [before, after] = [Number(hunk[1]), Number(hunk[2])];
      return { kind: 'note', text };
    });
}
