/** Some issues depend on what git ignores. Starting git is slow, so their questions are put together. */
import { ignoredByGit } from '../files/ignored.ts';
import type { LintIssue } from '../inventory.ts';

export interface OpenVerdict {
  readonly folder: string;
  /** Relative to the folder. */
  readonly path: string;
  readonly ifIgnored?: LintIssue;
  readonly otherwise: LintIssue;
}

export type Verdict = LintIssue | OpenVerdict;

export function settle(verdicts: readonly Verdict[]): LintIssue[] {
  const open = verdicts.filter((verdict) => 'otherwise' in verdict);
  const ignoredIn = new Map(
    Array.from(new Set(open.map(({ folder }) => folder)), (folder) => {
      const paths = open.filter((verdict) => verdict.folder === folder).map(({ path }) => path);
      return [folder, ignoredByGit(folder, paths)];
    }),
  );
  return verdicts.flatMap((verdict) => {
    if (!('otherwise' in verdict)) return verdict;
    return ignoredIn.get(verdict.folder)?.has(verdict.path) ? (verdict.ifIgnored ?? []) : verdict.otherwise;
  });
}
