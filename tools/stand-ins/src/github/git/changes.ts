/** What differs between two trees, as the files of a commit, a comparison or a pull request. */
import { structuredPatch } from 'diff';
import type { GitObjects } from './objects.ts';

/** GitHub leaves out the patch of a binary file, and of one that is too large. */
const MAX_PATCH_BYTES = 500_000;

export interface FileChange {
  readonly filename: string;
  readonly previous_filename?: string;
  readonly status: 'added' | 'removed' | 'modified' | 'renamed' | 'changed';
  readonly sha: string;
  readonly additions: number;
  readonly deletions: number;
  readonly changes: number;
  readonly patch?: string;
}

export function changesBetween(
  objects: GitObjects,
  oldTree: string | undefined,
  newTree: string,
): FileChange[] {
  const [before, after] = [objects.filesOf(oldTree), objects.filesOf(newTree)];
  const gone = new Map(
    [...before].filter(([path]) => !after.has(path)).map(([path, { sha }]) => [sha, path]),
  );
  const renames = new Map<string, string>();
  for (const [path, { sha }] of after) {
    const from = before.has(path) ? undefined : gone.get(sha);
    if (from !== undefined && gone.delete(sha)) renames.set(path, from);
  }

  const renamed = new Set(renames.values());
  return [...new Set([...before.keys(), ...after.keys()])].sort().flatMap((filename): FileChange[] => {
    const [old, current, from] = [before.get(filename), after.get(filename), renames.get(filename)];
    const sha = (current ?? old)?.sha ?? '';
    const unchanged = { filename, sha, additions: 0, deletions: 0, changes: 0 };
    if (renamed.has(filename)) return [];
    if (from !== undefined) return [{ ...unchanged, status: 'renamed', previous_filename: from }];
    if (old?.sha === current?.sha)
      return old?.mode === current?.mode ? [] : [{ ...unchanged, status: 'changed' }];
    const status = old === undefined ? 'added' : current === undefined ? 'removed' : 'modified';
    return [
      { ...unchanged, status, ...patchOf(objects.blob(old?.sha ?? ''), objects.blob(current?.sha ?? '')) },
    ];
  });
}

function patchOf(old: Buffer | undefined, current: Buffer | undefined): Partial<FileChange> {
  if (old?.includes(0) || current?.includes(0)) return {};
  const { hunks } = structuredPatch('', '', old?.toString() ?? '', current?.toString() ?? '', '', '', {
    context: 3,
  });
  const range = (start: number, count: number): string =>
    count === 0 ? `${start - 1},0` : `${start},${count}`;
  const patch = hunks
    .flatMap((hunk) => [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines,
    ])
    .join('\n');
  const count = (mark: string): number =>
    hunks.flatMap(({ lines }) => lines).filter((line) => line.startsWith(mark)).length;
  const [additions, deletions] = [count('+'), count('-')];
  return {
    additions,
    deletions,
    changes: additions + deletions,
    ...(patch.length <= MAX_PATCH_BYTES && { patch }),
  };
}
