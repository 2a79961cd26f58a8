/** The edits of a commit as diffs, for the page. They are stored with the session, so they are bounded. */
import { hunksOf } from '../edits/hunks.ts';
import type { Patch } from '../tools/tool.ts';
import type { Change } from './push.ts';

const MAX_CHARS = 50_000;
/** Comparing a larger file would hold up everything else in the host. */
const MAX_COMPARED_BYTES = 1024 * 1024;

export function patchesOf(changes: readonly Change[]): Patch[] {
  let room = MAX_CHARS;
  return changes.flatMap(({ path, original, bytes }) => {
    if (!original || !bytes || original.length > MAX_COMPARED_BYTES) return [];
    const patch = hunksOf(original.toString(), bytes.toString());
    if (!patch || patch.length > room) return [];
    room -= patch.length;
    return { path, patch };
  });
}
