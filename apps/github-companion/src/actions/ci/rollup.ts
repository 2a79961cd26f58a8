/** A commit's verdict from GraphQL, which costs no request of its own. */
import { nodesOf } from '../../results/paging.ts';
import { firstLine, joined } from '../../results/text.ts';
import { stateOf } from '../runs.ts';
import { currentRuns } from './current-runs.ts';
import { outcomeOf, verdictOf, type Check, type Verdict } from './verdict.ts';

/** A field of `Commit`. GitHub refuses it to a token that cannot read checks, and `actionsVerdict` then serves. */
export const ROLLUP_FIELD = `statusCheckRollup { state contexts(last: 100) { totalCount nodes {
  ... on StatusContext { context state }
  ... on CheckRun { name status conclusion checkSuite { workflowRun { databaseId event workflow { name } } } }
} } }`;

interface WorkflowRun {
  readonly databaseId: number | null;
  readonly event: string;
  readonly workflow: { readonly name: string };
}

type Context =
  | { readonly context: string; readonly state: string }
  | {
      readonly name: string;
      readonly status: string;
      readonly conclusion: string | null;
      readonly checkSuite: { readonly workflowRun: WorkflowRun | null };
    };

export interface Rollup {
  readonly state: string;
  readonly contexts: { readonly totalCount: number; readonly nodes: readonly (Context | null)[] | null };
}

export function rollupVerdict(rollup: Rollup | null | undefined): Verdict {
  if (!rollup) return verdictOf([], []);
  const contexts = nodesOf(rollup.contexts);
  const all = contexts.map(checkOf);
  const jobs = all.flatMap(({ run, ...check }) =>
    run ? { ...check, run_id: run.databaseId ?? 0, workflow: check.name, event: run.event } : [],
  );
  const checks = [...currentRuns(jobs), ...all.filter(({ run }) => !run)].map(({ name, state }) => ({
    name,
    state,
  }));

  const { totalCount } = rollup.contexts;
  if (contexts.length >= totalCount) return verdictOf(checks, []);
  const note = `The verdict covers all ${totalCount} checks, and the counts only ${contexts.length}.`;
  return verdictOf(checks, [note], outcomeOf({ state: rollup.state.toLowerCase() }));
}

function checkOf(context: Context): Check & { readonly run?: WorkflowRun | null } {
  if ('context' in context) return { name: firstLine(context.context), state: context.state.toLowerCase() };
  const run = context.checkSuite.workflowRun;
  return { name: firstLine(joined(' / ', run?.workflow.name, context.name)), state: stateOf(context), run };
}
