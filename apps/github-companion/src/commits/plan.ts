/** Works out the whole commit against the branch as it is now. It only reads. */
import { setImmediate } from 'node:timers/promises';
import pMap from 'p-map';
import type { Clients } from '../api/clients.ts';
import { isText } from '../files/blobs.ts';
import { joinPath, splitPath } from '../files/tree.ts';
import { readBase, type Base } from './base.ts';
import { changeFor } from './change.ts';
import { refused, type Change, type Push, type Wish } from './push.ts';

/** GitHub's secondary limit is 100 requests at a time. */
export const AT_A_TIME = { concurrency: 8 };
/** Each needs a request, and GitHub allows 80 that create something in a minute. */
const MAX_BINARY_FILES = 70;

export interface Plan {
  /** Absent for a repository with no commits. */
  readonly base: Base | undefined;
  readonly changes: readonly Change[];
  readonly warnings: readonly string[];
}

export async function planCommit(push: Push, wishes: readonly Wish[], github: Clients): Promise<Plan> {
  const { branch, expected_head, allow_shrink = false } = push;
  const edited = wishes.filter(({ edits }) => edits).map(({ path }) => path);
  const base = await readBase(push, edited, github);
  if (expected_head !== undefined && !base?.head.sha.startsWith(expected_head))
    throw refused(
      `${branch} ${base ? `is at ${base.head.sha}` : 'has no commits'}, and ${expected_head} was expected. Read what changed first.`,
      409,
    );

  const planned = await pMap(wishes, (wish) => changeFor(wish, base, allow_shrink), AT_A_TIME);
  await setImmediate();
  const changes = planned.filter((change) => change !== undefined);
  const binaries = changes.filter(({ bytes }) => bytes && !isText(bytes)).length;
  if (binaries > MAX_BINARY_FILES)
    throw refused(
      `${binaries} binary files would change, and GitHub's rate limit lets one commit take ${MAX_BINARY_FILES}. Commit fewer, or use git.`,
      413,
    );
  return { base, changes, warnings: await caseClashes(changes, base) };
}

/** Usually a mistyped path, and always a checkout that breaks on macOS and Windows. */
async function caseClashes(changes: readonly Change[], base: Base | undefined): Promise<string[]> {
  const pathsOf = (action: Change['action']): string[] =>
    changes.filter((change) => change.action === action).map(({ path }) => path);
  const deleted = new Set(pathsOf('delete'));
  const clashes: string[] = [];
  for (const [folder, added] of Map.groupBy(pathsOf('add'), (path) => splitPath(path).folder)) {
    const names = [...((await base?.tree.folder(folder))?.keys() ?? [])];
    const kept = names.map((name) => joinPath(folder, name)).filter((path) => !deleted.has(path));
    const alike = Map.groupBy([...kept, ...added], (path) => path.toLowerCase());
    const groups = new Set(added.map((path) => alike.get(path.toLowerCase()) ?? []));
    clashes.push(...[...groups].filter((paths) => paths.length > 1).map((paths) => paths.join(' and ')));
  }
  return clashes.length > 0
    ? [`These paths differ only in case, which macOS and Windows cannot check out: ${clashes.join('; ')}.`]
    : [];
}
