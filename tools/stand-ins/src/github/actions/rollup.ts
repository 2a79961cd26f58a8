/** GraphQL's summary of everything that checks a commit. */
import { canSee } from '../access.ts';
import type { Resolver } from '../area.ts';
import { Refused, type Call } from '../exchange.ts';
import { progressOf } from './shapes.ts';
import { actionsOf, isUnfinished, type CheckSeed, type JobState, type Run } from './state.ts';

export const rollupResolvers: Readonly<Record<string, Resolver>> = {
  'Commit.statusCheckRollup': ({ oid, sha }: { oid?: string; sha?: string }, _args, call) =>
    rollupOf(call, oid ?? sha ?? ''),
};

/** A run with no job, such as one that failed to start, is not in it. */
export function rollupOf({ world, caller }: Call, sha: string): object | null {
  const stores = world.repositories.filter((each) => canSee(each, caller)).map(actionsOf);
  const runs = stores.flatMap(({ runs }) => runs).filter((run) => run.sha === sha);
  const checks = stores.flatMap(({ checks }) => checks).filter((check) => check.sha === sha);
  const states = [...runs.flatMap(({ jobs }) => jobs), ...checks].map(({ state }) => statusOf(state));
  if (states.length === 0) return null;
  if (caller?.permissions) throw new Refused(403, 'Resource not accessible by personal access token');

  return {
    state: (['failure', 'pending'].find((state) => states.includes(state)) ?? 'success').toUpperCase(),
    contexts: [
      ...runs.flatMap((run) => run.jobs.map((job) => checkRunNode(job, run))),
      ...checks.map((check) => (check.isStatus ? statusNode(check) : checkRunNode(check))),
    ],
  };
}

/** A commit status has fewer words than a check run. */
export function statusOf(state: JobState): string {
  if (isUnfinished(state)) return 'pending';
  return ['success', 'neutral', 'skipped'].includes(state) ? 'success' : 'failure';
}

function checkRunNode({ name, state }: CheckSeed, run?: Run): object {
  const { status, conclusion } = progressOf(state);
  const workflowRun = run && { databaseId: run.id, event: run.event, workflow: { name: run.workflow.name } };
  return {
    ...{ __typename: 'CheckRun', name, checkSuite: { workflowRun } },
    ...{ status: status.toUpperCase(), conclusion: conclusion?.toUpperCase() },
  };
}

function statusNode({ name, state, description }: CheckSeed): object {
  return { __typename: 'StatusContext', context: name, description, state: statusOf(state).toUpperCase() };
}
