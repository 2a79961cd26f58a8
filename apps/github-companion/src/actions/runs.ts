/** What every Actions tool says of a run or a job. */
import type { Schemas } from '../api/schemas.ts';
import { firstLine } from '../results/text.ts';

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
