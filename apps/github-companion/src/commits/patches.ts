/** The edits of a commit as diffs, for the page. They are stored with the session, so they are bounded. */
import { structuredPatch } from 'diff';
import type { Patch } from '../tools/tool.ts';
import type { Change } from './push.ts';

const MAX_CHARS = 50_000;
/** Finding a diff takes time by the square of this. */
const MAX_CHANGED_LINES = 1000;

export function patchesOf(changes: readonly Change[]): Patch[] {
  let room = MAX_CHARS;
  return changes.flatMap(({ path, original, bytes }) => {
    const patch = original && bytes && hunksOf(original.toString(), bytes.toString());
    if (!patch || patch.length > room) return [];
    room -= patch.length;
    return { path, patch };
  });
}

function hunksOf(old: string, edited: string): string | undefined {
  const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
  return structuredPatch('', '', old, edited, '', '', { context: 3, maxEditLength: MAX_CHANGED_LINES })
    ?.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
      ...lines,
    ])
    .join('\n');
}
