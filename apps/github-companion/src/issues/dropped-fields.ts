/** GitHub drops labels, assignees and a milestone without a word when the user may not set them. */
import { joined, listed } from '../results/text.ts';
import type { IssueSummary } from './summary.ts';

export interface Wanted {
  readonly labels?: string[];
  readonly assignees?: string[];
  readonly milestone?: number;
}

/** Compares what was asked for with what the issue has, and gives a warning if anything is missing. */
export function droppedFields(wanted: Wanted, issue: IssueSummary): string[] {
  const dropped = joined(
    '; ',
    listed('labels', missing(wanted.labels, issue.labels)),
    listed('assignees', missing(wanted.assignees, issue.assignees)),
    wanted.milestone !== undefined && issue.milestone === undefined && `milestone: ${wanted.milestone}`,
  );
  const why = 'Setting these takes push access to the repository, so ask a maintainer to add them.';
  return dropped === '' ? [] : [`GitHub did not apply ${dropped}. ${why}`];
}

function missing(wanted: readonly string[] | undefined, applied: readonly string[]): string[] {
  const present = new Set(applied.map((name) => name.toLowerCase()));
  return wanted?.filter((name) => !present.has(name.toLowerCase())) ?? [];
}
