/** The tool that reads one run, with its jobs and then its artifacts. */
import * as z from 'zod';
import type { Clients } from '../../api/clients.ts';
import { fromGitHub } from '../../api/errors.ts';
import { allPages } from '../../results/all-pages.ts';
import { listPage, renderListing } from '../../results/listing.ts';
import { pageFields, type Page } from '../../results/paging.ts';
import { firstLine, joined, untrusted } from '../../results/text.ts';
import { fullName, integerField, repositoryFields, type Repository } from '../../tools/arguments.ts';
import { githubTool } from '../../tools/tool.ts';
import { problemOfJob } from '../ci/snapshot.ts';
import { inTheWay } from '../ci/verdict.ts';
import { fetchRun, jobsOfRun } from '../fetch-run.ts';
import { describeRun, stateOf, type Job } from '../runs.ts';

interface Row {
  readonly job_id?: number;
  readonly name: string;
  readonly state: string;
  readonly detail: string | undefined;
}

export const getRun = githubTool({
  name: 'github_get_workflow_run',
  description: "List a run's jobs and artifacts.",
  parameters: z.strictObject({ ...repositoryFields, run_id: integerField(1), page: pageFields.page }),
  access: 'read',
  switch: 'enableActionsTools',
  intent: (args) => `read run ${args.run_id} of ${fullName(args)}.`,

  async run({ run_id, page, ...repository }, github) {
    const run = await fetchRun(repository, run_id, github);
    const [jobs, artifacts] = await Promise.all([
      jobsOfRun(repository, run_id, github),
      artifactsOf(repository, run_id, github),
    ]);
    const rows = [...jobRows(jobs), ...artifacts];
    const subject = `jobs and artifacts of run ${run_id}, ${stateOf(run)}`;
    // Whoever opens a pull request chooses the names of its workflows and its branch.
    const notes = [untrusted(describeRun(run))];
    const fetch = (): Promise<Page<Row>> => Promise.resolve({ rows, total: rows.length, notes });
    return listPage({ subject, page, per_page: undefined, fetch, line }, github.settings);
  },

  render: (listing) => renderListing(listing, line),
});

/** Those that have not passed come first, so that no cut hides them. */
function jobRows(jobs: readonly Job[]): Row[] {
  const rows = jobs.map((job) => {
    const { name, state, detail } = problemOfJob(job, '');
    return { job_id: Number(job.id), name, state, detail };
  });
  return [...new Set([...inTheWay(rows), ...rows])];
}

async function artifactsOf(repository: Repository, run_id: number, { rest }: Clients): Promise<Row[]> {
  const { rows } = await allPages(
    (paging) =>
      rest('GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts', { ...repository, run_id, ...paging }),
    (data) => fromGitHub(data, 'artifacts').artifacts,
  );
  return rows.map(({ name, expired, size_in_bytes }) => ({
    name: firstLine(name),
    state: expired ? 'expired' : 'available',
    detail: `${size_in_bytes} bytes`,
  }));
}

function line({ job_id, name, state, detail }: Row): string {
  return joined(', ', `${job_id === undefined ? 'artifact' : `job ${job_id}`} ${name}: ${state}`, detail);
}
