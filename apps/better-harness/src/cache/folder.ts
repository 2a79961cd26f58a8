/** Where the cache lives, and how a file gets there. The cache only saves time, so no fault in it is an error. */
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { replaceFile, typedPath } from '@dsh-tack/files';

const MAX_CACHE_BYTES = 256 * 1024 * 1024;
export const MAX_CACHE_FILES = 200;

/** The folder may be the user's choice, so nothing else in it is ever removed. */
const DISPOSABLE = /^(?:[0-9a-f]{40}\.summaries|[0-9a-f-]{36}\.unfinished)$/;

export function cacheFolder(): string {
  const chosen = process.env.BETTER_HARNESS_CACHE_DIR?.trim();
  return chosen ? resolve(typedPath(chosen)) : envPaths('dsh-tack-better-harness', { suffix: '' }).cache;
}

/** Another run sees the whole of the old file or the whole of the new one. */
export function writeWhole(folder: string, name: string, content: Uint8Array): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    replaceFile(join(folder, name), content);
    prune(folder);
  } catch {
    // The folder cannot be written, the disk is full, or another run is pruning too.
  }
}

/** Removes the files written longest ago, drafts of killed runs among them, until the rest are within bounds. */
function prune(folder: string): void {
  const files = readdirSync(folder)
    .filter((name) => DISPOSABLE.test(name))
    .map((name) => ({ path: join(folder, name), stats: statSync(join(folder, name)) }))
    .sort((left, right) => right.stats.mtimeMs - left.stats.mtimeMs);
  let bytes = 0;
  for (const [newer, { path, stats }] of files.entries()) {
    bytes += stats.size;
    if (newer >= MAX_CACHE_FILES || bytes > MAX_CACHE_BYTES) rmSync(path, { force: true });
  }
}
