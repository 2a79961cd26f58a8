/** Fetches one run or job, and tells a wrong id from a repository that cannot be seen. */
import type { Clients } from '../api/clients.ts';
import { fromGitHub } from '../api/errors.ts';
import { ifMissing } from '../files/missing.ts';
import { allPages } from '../results/all-pages.ts';
import type { Repository } from '../tools/arguments.ts';
import type { Job, Run } from './runs.ts';

export async function fetchRun({ owner, repo }: Repository, run_id: number, github: Clients): Promise<Run> {
  const { data } = await github
    .rest('GET /repos/{owner}/{repo}/actions/runs/{run_id}', { owner, repo, run_id })
    .catch(ifMissing({ owner, repo }, `run ${run_id}. Give the id from its URL, not its number.`, github));
  return fromGitHub(data, 'head_sha');
}

export async function fetchJob({ owner, repo }: Repository, job_id: number, github: Clients): Promise<Job> {
  const { data } = await github
    .rest('GET /repos/{owner}/{repo}/actions/jobs/{job_id}', { owner, repo, job_id })
    .catch(ifMissing({ owner, repo }, `job ${job_id}. A job's id is not that of its run.`, github));
  return fromGitHub(data, 'run_id');
}

/** Of its latest attempt. */
export async function jobsOfRun(
  { owner, repo }: Repository,
  run_id: number,
  { rest }: Clients,
): Promise<Job[]> {
  const { rows } = await allPages(
    (paging) =>
      rest('GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs', { owner, repo, run_id, ...paging }),
    (data) => fromGitHub(data, 'jobs').jobs,
  );
  return rows;
}
