/** What every Actions tool says of a run or a job. */
import type { Schemas } from '../api/schemas.ts';
import { firstLine, joined, shortSha } from '../results/text.ts';

export type Run = Schemas['workflow-run'];
export type Job = Schemas['job'];

export function workflowName({ name, path }: Run): string {
  return firstLine(name ?? path, 80);
}

/** GitHub's status while it is unfinished, and its conclusion afterwards. */
export function stateOf(progress: { status: string | null; conclusion: string | null }): string {
  const { status, conclusion } = progress;
  return (
    (status?.toLowerCase() === 'completed' ? conclusion : status) ??
    conclusion ??
    'unknown'
  ).toLowerCase();
}

export function isFinished({ status }: Run | Job): boolean {
  return status === 'completed';
}

/** Steps after a failed one can be cancelled, so a failure comes first. */
export function decidingStep({ steps = [] }: Job): NonNullable<Job['steps']>[number] | undefined {
  return ['failure', 'timed_out', 'cancelled', 'in_progress']
    .map((state) => steps.find((step) => stateOf(step) === state))
    .find(Boolean);
}

/** Such as `run 12 of "CI" (push, main at 1a2b3c4)`. */
export function describeRun(run: Run): string {
  const place = joined(' at ', firstLine(run.head_branch, 80), shortSha(run.head_sha));
  const attempt = (run.run_attempt ?? 1) > 1 && `attempt ${run.run_attempt}`;
  return `run ${run.id} of ${JSON.stringify(workflowName(run))} (${joined(', ', run.event, place, attempt)})`;
}
