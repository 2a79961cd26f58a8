/** Reading workflow runs, their jobs and their artifacts. */
import { openRepository } from '../access.ts';
import { Refused, type Call, type Reply, type Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import type { Repository } from '../world.ts';
import { jobShape, progressOf, runShape } from './shapes.ts';
import { actionsOf, stateOfRun, type Job, type Run } from './state.ts';

export const runRoutes: Routes = {
  'GET /repos/{owner}/{repo}/actions/runs'(call) {
    const repository = openRepository(call, 'actions');
    return listRuns(call, repository, actionsOf(repository).runs);
  },

  'GET /repos/{owner}/{repo}/actions/runs/{run_id}'(call) {
    const { repository, run } = openRun(call);
    return { status: 200, body: runShape(call.world, repository, run) };
  },

  'GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs'(call) {
    const { repository, run } = openRun(call);
    const page = paged(call, repository, run.jobs, (job) => jobShape(run, job));
    return withTotal('jobs', run.jobs.length, page);
  },

  'GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts'(call) {
    const { repository, run } = openRun(call);
    const page = paged(call, repository, run.artifacts, ({ name, bytes, expired = false }, index) => ({
      ...{ id: index + 1, name, size_in_bytes: bytes, expired },
    }));
    return withTotal('artifacts', run.artifacts.length, page);
  },

  'GET /repos/{owner}/{repo}/actions/jobs/{job_id}'(call) {
    const { run, job } = openJob(call);
    return { status: 200, body: jobShape(run, job) };
  },
};

export function listRuns(call: Call, repository: Repository, all: readonly Run[]): Reply {
  const allows = (name: string, ...values: unknown[]): boolean =>
    !call.url.searchParams.has(name) || values.includes(call.url.searchParams.get(name));
  const runs = all
    .toReversed()
    .filter(
      (run) =>
        allows('status', ...Object.values(progressOf(stateOfRun(run)))) &&
        allows('head_sha', run.sha) &&
        allows('branch', run.branch) &&
        allows('event', run.event) &&
        allows('actor', repository.owner),
    );
  const page = paged(call, repository, runs, (run) => runShape(call.world, repository, run));
  return withTotal('workflow_runs', runs.length, page);
}

/** These lists come inside an object. */
export function withTotal(key: string, total_count: number, page: Reply, beside: object = {}): Reply {
  return { ...page, body: { total_count, [key]: page.body, ...beside } };
}

export function openRun(call: Call): { repository: Repository; run: Run } {
  const repository = openRepository(call, 'actions');
  const run = actionsOf(repository).runs.find(({ id }) => id === Number(call.parameters.run_id));
  if (run === undefined) throw new Refused(404, 'Not Found');
  return { repository, run };
}

export function openJob(call: Call): { repository: Repository; run: Run; job: Job } {
  const repository = openRepository(call, 'actions');
  for (const run of actionsOf(repository).runs) {
    const job = run.jobs.find(({ id }) => id === Number(call.parameters.job_id));
    if (job) return { repository, run, job };
  }
  throw new Refused(404, 'Not Found');
}
