/** Which of a commit's workflow runs count towards its verdict. */
import { outcomeOf } from './verdict.ts';

export interface RunFacts {
  readonly run_id: number;
  readonly workflow: string | number;
  readonly event: string;
  readonly branch?: string | null;
  readonly state: string;
}

/** These run on the head of the default branch whenever somebody talks or clicks, and do not test it. */
const CHATTER = /^(?:issues|issue_comment|discussion(?:_comment)?|fork|watch|label|milestone|gollum|delete)$/;

/** A later run replaces one with the same trigger. A cancelled one also yields to its twin from another trigger. */
export function currentRuns<Run extends RunFacts>(runs: readonly Run[]): Run[] {
  const testing = runs.filter(({ event }) => !CHATTER.test(event)).toSorted((a, b) => b.run_id - a.run_id);
  const byTrigger = Map.groupBy(testing, (run) => JSON.stringify([run.workflow, run.event, run.branch]));
  // A label or an edit can start a run whose jobs are all skipped, which says nothing of the one before it.
  const latest = [...byTrigger.values()].flatMap(
    (group) => group.find((run) => outcomeOf(run) !== 'skipped') ?? group.slice(0, 1),
  );
  const isReal = (run: Run): boolean => !['cancelled', 'skipped'].includes(outcomeOf(run));
  const ran = new Set(latest.filter(isReal).map(({ workflow }) => workflow));
  return latest.filter((run) => isReal(run) || !ran.has(run.workflow));
}
