/** Where a report goes, and writing it there. */
import { mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { replaceFile } from '@dsh-tack/files';
import { absolutePath } from '../scope/paths.ts';
import { ScopeError } from '../scope/scope-error.ts';

/** Less the user's umask. */
const ORDINARY_MODE = 0o666;
const NO_ROOM = new Set(['ENOSPC', 'EDQUOT', 'EFBIG']);

/** Fit for a file name on any system. */
export function slugOf(name: string): string {
  return (
    name
      .replace(/[^\p{L}\p{N}_]+/gu, '-')
      .slice(0, 40)
      .replace(/^-|-$/g, '') || 'project'
  );
}

/** `out` is a file, or a folder for one called `fileName`. */
export function destinationOf(out: string, fileName: string): string {
  const path = absolutePath(out, process.cwd());
  return /[\\/]$/.test(out) || orAdvise(path, () => statSync(path, { throwIfNoEntry: false }))?.isDirectory()
    ? join(path, fileName)
    : path;
}

/** An earlier file stays whole if this one does not fit. A link is followed, and a pipe or a device written to. */
export function save(path: string, text: string): void {
  orAdvise(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const old = statSync(path, { throwIfNoEntry: false });
    if (old === undefined) replaceFile(path, text, { mode: ORDINARY_MODE });
    else if (old.isFile()) replaceFile(realpathSync(path), text, { mode: old.mode });
    else writeFileSync(path, text);
  });
}

export function orAdvise<Result>(path: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

export function cannotWrite(place: string, error: unknown): ScopeError {
  const { code = 'failed' } = error as NodeJS.ErrnoException;
  const advice = NO_ROOM.has(code)
    ? 'Free some disk space, or choose another place'
    : 'Choose a place that you can write to';
  return new ScopeError(`Could not write ${place} (${code}). ${advice}.`);
}
