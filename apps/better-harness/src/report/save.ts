/** Where a report goes, and writing it there. */
import { closeSync, mkdirSync, openSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { draftOf, type Draft } from '@dsh-tack/files';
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

export function save(path: string, text: string): void {
  orAdvise(path, () => {
    const draft = draftFor(path);
    try {
      draft.append(text);
      draft.finish();
    } finally {
      draft.discard();
    }
  });
}

/** An earlier file stays whole if this one does not fit. A link is followed, and a pipe or a device written to. */
export function draftFor(path: string): Draft {
  mkdirSync(dirname(path), { recursive: true });
  const old = statSync(path, { throwIfNoEntry: false });
  if (old === undefined) return draftOf(path, { mode: ORDINARY_MODE });
  if (old.isFile()) return draftOf(realpathSync(path), { mode: old.mode, ignoresUmask: true });
  // The reader of a pipe leaves when it is closed, so it is opened once.
  const descriptor = openSync(path, 'w');
  return {
    append: (content) => writeFileSync(descriptor, content),
    finish: () => undefined,
    discard: () => closeSync(descriptor),
  };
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
