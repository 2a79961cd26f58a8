/** A commit's verdict from its workflow runs, which need no access to checks, and no token if they are public. */
import type { Clients } from '../../api/clients.ts';
import { fromGitHub, Refusal } from '../../api/errors.ts';
import { allPages, type Rows } from '../../results/all-pages.ts';
import type { Repository } from '../../tools/arguments.ts';
import { stateOf, workflowName, type Run } from '../runs.ts';
import { currentRuns, type RunFacts } from './current-runs.ts';
import { verdictOf, type Check, type Verdict } from './verdict.ts';

export type RunCheck = RunFacts & Check;

/** Takes one request. If GitHub refuses it, the verdict is `unknown` and a note says why. */
export async function actionsVerdict(repository: Repository, sha: string, github: Clients): Promise<Verdict> {
  try {
    const { rows, isWhole } = await runsOfCommit(repository, sha, github);
    const checks = rows.map(({ name, state, run_id }) => ({ name, state, run_id }));
    return verdictOf(checks, ['Only GitHub Actions was read.'], isWhole ? undefined : 'unknown');
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return verdictOf([], [`Workflow runs could not be read. ${error.message}`], 'unknown');
  }
}

export async function runsOfCommit(
  { owner, repo }: Repository,
  head_sha: string,
  { rest }: Clients,
): Promise<Rows<RunCheck>> {
  const { rows, isWhole } = await allPages(
    (paging) => rest('GET /repos/{owner}/{repo}/actions/runs', { owner, repo, head_sha, ...paging }),
    (data) => fromGitHub(data, 'workflow_runs').workflow_runs.map(runCheckOf),
  );
  return { rows: currentRuns(rows), isWhole };
}

export function runCheckOf(run: Run): RunCheck {
  const { workflow_id: workflow, event, head_branch: branch } = run;
  return { name: workflowName(run), state: stateOf(run), run_id: Number(run.id), workflow, event, branch };
}
