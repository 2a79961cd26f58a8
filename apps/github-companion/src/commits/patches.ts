/** The edits of a commit as diffs, for the page. They are stored with the session, so they are bounded. */
import { setImmediate } from 'node:timers/promises';
import { hunksOf } from '../edits/hunks.ts';
import type { Patch } from '../tools/tool.ts';
import type { Change } from './push.ts';

const MAX_CHARS = 50_000;
/** Comparing a larger file would hold up everything else in the host. */
const MAX_COMPARED_BYTES = 1024 * 1024;

export async function patchesOf(changes: readonly Change[]): Promise<Patch[]> {
  const patches: Patch[] = [];
  let room = MAX_CHARS;
  for (const { path, original, bytes } of changes) {
    if (!original || !bytes || original.length > MAX_COMPARED_BYTES) continue;
    await setImmediate();
    const patch = hunksOf(original.toString(), bytes.toString());
    if (!patch || patch.length > room) continue;
    room -= patch.length;
    patches.push({ path, patch });
  }
  return patches;
}
