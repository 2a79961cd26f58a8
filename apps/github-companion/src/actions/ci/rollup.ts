/** A commit's verdict from GraphQL, which costs no request of its own. */
import { nodesOf, type Connection } from '../../results/paging.ts';
import { firstLine, joined } from '../../results/text.ts';
import { stateOf } from '../runs.ts';
import { currentRuns, type RunFacts } from './current-runs.ts';
import { inTheWay, outcomeOf, verdictOf, type Check, type Verdict } from './verdict.ts';

const RUN = 'workflowRun { databaseId event workflow { databaseId name } }';

/**
 * Fields of `Commit`. The rollup holds only the jobs that exist, so the suites tell of a run that has yet to create
 * one, or never will. GitHub refuses both to a token that cannot read checks, and `actionsVerdict` then serves.
 */
export const ROLLUP_FIELDS = `statusCheckRollup { state contexts(last: 100) { totalCount nodes {
  ... on StatusContext { context state }
  ... on CheckRun { name status conclusion checkSuite { ${RUN} } }
} } } checkSuites(last: 100) { nodes { status conclusion ${RUN} } }`;

interface WorkflowRun {
  readonly databaseId: number | null;
  readonly event: string;
  readonly workflow: { readonly databaseId: number | null; readonly name: string };
}

interface Suite {
  readonly status: string;
  readonly conclusion: string | null;
  readonly workflowRun: WorkflowRun | null;
}

type Context =
  | { readonly context: string; readonly state: string }
  | {
      readonly name: string;
      readonly status: string;
      readonly conclusion: string | null;
      readonly checkSuite: Pick<Suite, 'workflowRun'>;
    };

interface Rollup {
  readonly state: string;
  readonly contexts: { readonly totalCount: number; readonly nodes: readonly (Context | null)[] | null };
}

export interface CheckedCommit {
  readonly statusCheckRollup: Rollup | null;
  readonly checkSuites: Pick<Connection<Suite>, 'nodes'> | null;
}

type OfRun = Check & RunFacts;

export function rollupVerdict({ statusCheckRollup: rollup, checkSuites }: CheckedCommit): Verdict {
  const contexts = nodesOf(rollup?.contexts);
  const all = contexts.map(checkOf);
  const jobs = all.flatMap(({ run, ...check }) =>
    run ? { ...check, run_id: run.databaseId ?? 0, workflow: check.name, event: run.event } : [],
  );
  const runs = nodesOf(checkSuites).flatMap(runOf);
  const checks = [...jobsAndRuns(jobs, runs), ...all.filter(({ run }) => !run)].map(({ name, state }) => ({
    name,
    state,
  }));

  if (!rollup || contexts.length >= rollup.contexts.totalCount) return verdictOf(checks, []);
  const note = `The verdict covers all ${rollup.contexts.totalCount} checks, and the counts only ${contexts.length}.`;
  return verdictOf(checks, [note], outcomeOf({ state: rollup.state.toLowerCase() }));
}

/** The jobs of the runs that count, and any such run that stands in the way where its jobs do not show it. */
function jobsAndRuns(allJobs: readonly OfRun[], allRuns: readonly OfRun[]): OfRun[] {
  const runs = currentRuns(allRuns);
  const replaced = new Set(allRuns.filter((run) => !runs.includes(run)).map(({ run_id }) => run_id));
  const jobs = currentRuns(allJobs.filter(({ run_id }) => !replaced.has(run_id)));
  const isShown = (run: OfRun): boolean =>
    jobs.some((job) => job.run_id === run.run_id && outcomeOf(job) === outcomeOf(run));
  return [...jobs, ...inTheWay(runs).filter((run) => !isShown(run))];
}

/** Every installed app gets a suite, which stays queued for ever if the app has nothing to say. */
function runOf(suite: Suite): OfRun[] {
  if (suite.workflowRun === null) return [];
  const { databaseId, event, workflow } = suite.workflowRun;
  const name = firstLine(workflow.name);
  return [
    { name, state: stateOf(suite), run_id: databaseId ?? 0, workflow: workflow.databaseId ?? name, event },
  ];
}

function checkOf(context: Context): Check & { readonly run?: WorkflowRun | null } {
  if ('context' in context) return { name: firstLine(context.context), state: context.state.toLowerCase() };
  const run = context.checkSuite.workflowRun;
  return { name: firstLine(joined(' / ', run?.workflow.name, context.name)), state: stateOf(context), run };
}
