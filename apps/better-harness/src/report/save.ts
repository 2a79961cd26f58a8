/** Where a report goes, and writing it there. */
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

/** `out` is a file, or a folder for one called `fileName`. */
export function destinationOf(out: string, fileName: string): string {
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
