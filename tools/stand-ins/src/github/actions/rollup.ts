/** GraphQL's summary of everything that checks a commit. */
import { canSee } from '../access.ts';
import type { Resolver } from '../area.ts';
import { Refused, type Call } from '../exchange.ts';
import { progressOf } from './shapes.ts';
import { actionsOf, isUnfinished, stateOfRun, type CheckSeed, type JobState, type Run } from './state.ts';

export const rollupResolvers: Readonly<Record<string, Resolver>> = {
  'Commit.statusCheckRollup': ({ oid, sha }: { oid?: string; sha?: string }, _args, call) =>
    rollupOf(call, oid ?? sha ?? ''),
  'Commit.checkSuites': ({ oid, sha }: { oid?: string; sha?: string }, _args, call) =>
    suitesOf(call, oid ?? sha ?? ''),
};

/** One for each run, and one of an installed app that never reports. */
function suitesOf(call: Call, sha: string): object[] {
  const runs = storesSeen(call)
    .flatMap(({ runs }) => runs)
    .filter((run) => run.sha === sha);
  if (runs.length > 0) requireChecks(call);
  return [...runs.map(suiteNode), { status: 'QUEUED', conclusion: null, workflowRun: null }];
}

function storesSeen({ world, caller }: Call): ReturnType<typeof actionsOf>[] {
  return world.repositories.filter((each) => canSee(each, caller)).map(actionsOf);
}

function requireChecks({ caller }: Call): void {
  if (caller?.permissions) throw new Refused(403, 'Resource not accessible by personal access token');
}

/** A run with no job, such as one that failed to start, is not in it. */
export function rollupOf(call: Call, sha: string): object | null {
  const stores = storesSeen(call);
  const runs = stores.flatMap(({ runs }) => runs).filter((run) => run.sha === sha);
  const checks = stores.flatMap(({ checks }) => checks).filter((check) => check.sha === sha);
  const states = [...runs.flatMap(({ jobs }) => jobs), ...checks].map(({ state }) => statusOf(state));
  if (states.length === 0) return null;
  requireChecks(call);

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
  return {
    ...{ __typename: 'CheckRun', name, checkSuite: run ? suiteNode(run) : { workflowRun: null } },
    ...{ status: status.toUpperCase(), conclusion: conclusion?.toUpperCase() },
  };
}

function suiteNode(run: Run): object {
  const { status, conclusion } = progressOf(stateOfRun(run));
  const workflow = { databaseId: run.workflow.id, name: run.workflow.name };
  return {
    ...{ status: status.toUpperCase(), conclusion: conclusion?.toUpperCase() },
    workflowRun: { databaseId: run.id, event: run.event, workflow },
  };
}

function statusNode({ name, state, description }: CheckSeed): object {
  return { __typename: 'StatusContext', context: name, description, state: statusOf(state).toUpperCase() };
}
