/** What an edit did, as a diff for the web page. Loaded on first use. */
import { structuredPatch } from 'diff';
import type { Patch } from '../tools/tool.ts';

/** Finding a diff takes time by the square of this. Past it, none is drawn. */
const MAX_CHANGED_LINES = 1000;

export function hunksOf(old: string, edited: string): string | undefined {
  const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
  return structuredPatch('', '', old, edited, '', '', { context: 3, maxEditLength: MAX_CHANGED_LINES })
    ?.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
      ...lines,
    ])
    .join('\n');
}

/** In a description, neither the kind of line end nor a missing last one is a change. */
export function bodyPatches(path: string, before: string, after: string): Patch[] {
  const plain = (text: string): string => `${text.replaceAll('\r\n', '\n')}\n`;
  const patch = hunksOf(plain(before), plain(after));
  return patch ? [{ path, patch }] : [];
}
