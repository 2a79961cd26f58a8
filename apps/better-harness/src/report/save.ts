/** Where a report goes, and writing it there. */
import { createHash } from 'node:crypto';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { cacheFolder } from '../cache/folder.ts';
import { absolutePath } from '../scope/paths.ts';
import { ScopeError } from '../scope/scope-error.ts';

/** Fit for a file name on any system. */
export function slugOf(name: string): string {
  return (
    name
      .replace(/[^\p{L}\p{N}_]+/gu, '-')
      .slice(0, 40)
      .replace(/^-|-$/g, '') || 'project'
  );
}

/**
 * `out` is a file, or a folder for one called `fileName`. By default a report is kept outside the project, where it
 * can change neither the git status nor the next review, and it replaces the last of the same subject.
 */
export function destinationOf(out: string | undefined, subject: string, fileName: string): string {
  if (out === undefined) {
    const hash = createHash('sha256').update(subject).digest('hex').slice(0, 8);
    return join(cacheFolder(), 'reports', `${slugOf(basename(subject))}-${hash}`, fileName);
  }
  const path = absolutePath(out, process.cwd());
  return /[\\/]$/.test(out) || orAdvise(path, () => statSync(path, { throwIfNoEntry: false }))?.isDirectory()
    ? join(path, fileName)
    : path;
}

export function save(path: string, text: string): void {
  orAdvise(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  });
}

export function orAdvise<Result>(path: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    const { code = 'failed' } = error as NodeJS.ErrnoException;
    throw new ScopeError(`Could not write ${path} (${code}). Give --out a place that you can write to.`);
  }
}
