/** What a push did, as the model sees it. */
import type { Clients } from '../api/clients.ts';
import { RECOVERED } from '../api/once.ts';
import { fitted } from '../results/budget.ts';
import { clipped, counted, joined, lines } from '../results/text.ts';
import { fullName } from '../tools/arguments.ts';
import type { Patch } from '../tools/tool.ts';
import type { Landed } from './advance.ts';
import type { Branch, Change, Skipped } from './push.ts';

const MAX_WARNING_CHARS = 400;
const MARKS = { add: 'A', replace: 'M', edit: 'M', chmod: 'M', delete: 'D' } as const;

interface Outcome {
  readonly push: Branch;
  readonly commits: readonly Landed[];
  /** Before them. */
  readonly head: string | undefined;
  readonly changes: readonly Change[];
  readonly skipped: readonly Skipped[];
  readonly warnings: readonly string[];
  readonly patches: readonly Patch[];
}

export interface Report extends Branch, Pick<Outcome, 'skipped' | 'warnings' | 'patches'> {
  /** Where the branch now is. */
  readonly sha: string | undefined;
  readonly url: string | undefined;
  readonly commits: number;
  readonly recovered: boolean;
  readonly files: readonly Pick<Change, 'path' | 'action' | 'executable'>[];
  readonly total_files: number;
  readonly total_skipped: number;
}

export function reportOf(outcome: Outcome, { settings, site }: Clients): Report {
  const { push, commits, changes, skipped, patches } = outcome;
  const { owner, repo, branch } = push;
  const made = commits.at(-1)?.made;
  const files = changes.map(({ path, action, executable }) => ({ path, action, executable }));
  return fitted(settings.maxResultChars, renderReport, (size): Report => ({
    ...{ owner, repo, branch, patches },
    sha: made ?? outcome.head,
    url: made && `${site.webUrl}/${fullName(push)}/commit/${made}`,
    commits: commits.length,
    recovered: commits.some(({ recovered }) => recovered),
    warnings: outcome.warnings.map((warning) => clipped(warning, MAX_WARNING_CHARS)),
    files: files.slice(0, size),
    total_files: files.length,
    skipped: skipped.slice(0, size),
    total_skipped: skipped.length,
  }));
}

export function renderReport(report: Report): string {
  const { sha, commits, files, total_files } = report;
  const place = `${report.branch} of ${fullName(report)}`;
  return lines(
    commits === 0
      ? `No commit was needed: ${place} already has these files, at ${sha}`
      : `Committed ${counted(total_files, 'file')} to ${place}, now at ${sha}`,
    commits > 1 &&
      `It took ${commits} commits, because the first commit of an empty repository holds one file.`,
    report.recovered && RECOVERED,
    ...report.warnings.map((warning) => `Warning: ${warning}`),
    describeSkipped(report.skipped, report.total_skipped),
    ...files.map(
      ({ path, action, executable }) => `${MARKS[action]} ${path}${executable ? ' (executable)' : ''}`,
    ),
    total_files > files.length && `And ${total_files - files.length} more, which github_get_commit lists.`,
  );
}

export function describeSkipped(shown: readonly Skipped[], total: number): string | undefined {
  const names = shown.map(({ path, reason }) => `${path} (${reason})`);
  return total > 0
    ? `Skipped: ${joined(', ', ...names, total > shown.length && `and ${total - shown.length} more`)}`
    : undefined;
}
