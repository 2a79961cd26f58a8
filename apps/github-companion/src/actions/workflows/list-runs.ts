/** The tool that lists workflow runs. */
import * as z from 'zod';
import { fromGitHub } from '../../api/errors.ts';
import { restPage } from '../../results/paging.ts';
import { day, firstLine, joined, shortSha } from '../../results/text.ts';
import { branchField, fullName, repositoryFields } from '../../tools/arguments.ts';
import { listTool } from '../../tools/list-tool.ts';
import { stateOf, workflowName } from '../runs.ts';
import { findWorkflow, workflowField } from './workflow.ts';

/** GitHub's own limit for a filtered list. */
const MAX_FILTERED = 1000;

const STATUSES = [
  ...(['queued', 'in_progress', 'waiting', 'pending', 'requested', 'completed', 'action_required'] as const),
  ...(['success', 'failure', 'cancelled', 'timed_out', 'skipped', 'neutral', 'stale'] as const),
];

export const listRuns = listTool({
  name: 'github_list_workflow_runs',
  description: 'List workflow runs, newest first.',
  fields: {
    ...repositoryFields,
    workflow: workflowField.exactOptional(),
    branch: branchField.exactOptional(),
    // The model is spared the list, and is given it if it guesses wrong.
    status: z.string().trim().toLowerCase().pipe(z.enum(STATUSES)).exactOptional().describe('E.g. failure'),
  },
  switch: 'enableActionsTools',
  subject: ({ workflow, branch, status, ...repository }) =>
    joined(
      ' ',
      'runs',
      workflow && `of ${workflow}`,
      `in ${fullName(repository)}`,
      branch && `on ${branch}`,
      status && `with status ${status}`,
    ),

  async fetch({ workflow, ...filter }, paging, github) {
    const query = { ...filter, ...paging };
    const { data, headers } = await (workflow === undefined
      ? github.rest('GET /repos/{owner}/{repo}/actions/runs', query)
      : github.rest('GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs', {
          ...query,
          workflow_id: (await findWorkflow(filter, workflow, github)).id,
        }));
    const rows = fromGitHub(data, 'workflow_runs').workflow_runs.map((run) => ({
      run_id: Number(run.id),
      state: stateOf(run),
      workflow: workflowName(run),
      event: run.event,
      branch: firstLine(run.head_branch, 60),
      sha: shortSha(run.head_sha),
      day: day(run.created_at),
      title: firstLine(run.display_title, 60),
    }));
    const isCapped = (filter.branch ?? filter.status) !== undefined && data.total_count > MAX_FILTERED;
    const notes = [isCapped && `GitHub lists only the newest ${MAX_FILTERED} runs of a filter.`];
    return { ...restPage(headers, rows), total: data.total_count, notes };
  },

  line: (run) =>
    joined(
      ' ',
      `${run.run_id} ${run.state}`,
      `[${run.workflow}]`,
      run.event,
      run.branch,
      run.sha,
      run.day,
      run.title,
    ),
});
