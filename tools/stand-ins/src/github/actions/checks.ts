/** Check runs, of which every job is one, and commit statuses. */
import { openRepository } from '../access.ts';
import { Refused, type Call, type Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import type { Repository } from '../world.ts';
import { statusOf } from './rollup.ts';
import { withTotal } from './runs.ts';
import { progressOf } from './shapes.ts';
import { actionsOf } from './state.ts';

export const checkRoutes: Routes = {
  'GET /repos/{owner}/{repo}/commits/{ref}/check-runs'(call) {
    const repository = openRepository(call, 'checks');
    const head_sha = shaOf(call, repository);
    const { runs, checks } = actionsOf(repository);
    const site = `${call.world.urls.web}/${repository.fullName}`;
    const all = [
      ...runs
        .filter(({ sha }) => sha === head_sha)
        .flatMap(({ id, jobs }) =>
          jobs.map((job) => ({ ...job, url: `${site}/actions/runs/${id}/job/${job.id}` })),
        ),
      ...checks
        .filter(({ sha, isStatus }) => sha === head_sha && !isStatus)
        .map((check) => ({ ...check, url: site })),
    ];
    const page = paged(call, repository, all, (check) => ({
      ...{ name: check.name, head_sha, html_url: check.url, ...progressOf(check.state) },
      output: { title: 'description' in check ? check.description : null },
    }));
    return withTotal('check_runs', all.length, page);
  },

  'GET /repos/{owner}/{repo}/commits/{ref}/status'(call) {
    const repository = openRepository(call, 'statuses');
    const sha = shaOf(call, repository);
    const statuses = actionsOf(repository)
      .checks.filter((check) => check.sha === sha && check.isStatus)
      .map(({ name, state, description }) => ({ context: name, state: statusOf(state), description }));
    const worst = ['failure', 'pending', 'success'].find((word) =>
      statuses.some(({ state }) => state === word),
    );
    const page = paged(call, repository, statuses, (status) => status);
    return withTotal('statuses', statuses.length, page, { sha, state: worst ?? 'pending' });
  },

  'GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations'(call) {
    const repository = openRepository(call, 'checks');
    const jobs = actionsOf(repository).runs.flatMap((run) => run.jobs);
    const job = jobs.find(({ id }) => id === Number(call.parameters.check_run_id));
    if (job === undefined) throw new Refused(404, 'Not Found');
    return paged(call, repository, job.annotations ?? [], (message) => ({
      ...{ path: '.github', start_line: 1, annotation_level: 'failure', message },
    }));
  },
};

function shaOf({ parameters: { ref = '' } }: Call, { git }: Repository): string {
  const commit = git.resolve(ref);
  if (commit === undefined) throw new Refused(404, `No commit found for SHA: ${ref}`);
  return commit.sha;
}
