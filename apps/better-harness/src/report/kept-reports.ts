/** The reports that were given no place of their own. They are kept in the cache folder, within a bound. */
import { createHash } from 'node:crypto';
import { readdirSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { cacheFolder } from '../cache/folder.ts';
import { firstGiven } from '../scope/scope.ts';
import { destinationOf, save, slugOf } from './save.ts';

export const MAX_KEPT_REPORTS = 100;

/** The cache folder may be the user's choice, so nothing but our own pages is ever removed. */
const OWN_FOLDER = /-[0-9a-f]{8}$/;
const OWN_PAGES = ['report.html', 'inspector.html'];

export interface ReportFile {
  readonly text: string;
  readonly out: string | undefined;
  readonly subject: string;
  readonly fileName: string;
}

/**
 * Gives the path written. By default that is outside the project, where a report can change neither the git status
 * nor the next review, and it replaces the last of the same subject.
 */
export function saveReport({ text, out, subject, fileName }: ReportFile): string {
  const chosen = firstGiven(out);
  const reports = join(cacheFolder(), 'reports');
  const hash = createHash('sha256').update(subject).digest('hex').slice(0, 8);
  const path =
    chosen === undefined
      ? join(reports, `${slugOf(basename(subject))}-${hash}`, fileName)
      : destinationOf(chosen, fileName);
  save(path, text);
  if (chosen === undefined) prune(reports, path);
  return path;
}

function prune(reports: string, newest: string): void {
  try {
    const older = readdirSync(reports, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && OWN_FOLDER.test(entry.name))
      .flatMap(({ name }) => OWN_PAGES.map((page) => join(reports, name, page)))
      .flatMap((path) => {
        const stats = statSync(path, { throwIfNoEntry: false });
        return stats === undefined || path === newest ? [] : [{ path, written: stats.mtimeMs }];
      })
      .sort((left, right) => right.written - left.written);
    for (const { path } of older.slice(MAX_KEPT_REPORTS - 1)) {
      rmSync(path);
      if (readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path));
    }
  } catch {
    // Another run is pruning too. The report itself is written.
  }
}
