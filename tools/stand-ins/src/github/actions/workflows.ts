/** Workflows, and starting, repeating and stopping their runs. */
import { openRepository } from '../access.ts';
import { Refused, type Call, type Reply, type Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import { canPush, type Repository } from '../world.ts';
import { listRuns, openRun, withTotal } from './runs.ts';
import { actionsOf, addRun, isUnfinished, newJob, stateOfRun, type Job, type Workflow } from './state.ts';

interface Dispatch {
  readonly ref: string;
  readonly inputs?: Readonly<Record<string, unknown>>;
  readonly return_run_details?: boolean;
}

export const workflowRoutes: Routes = {
  'GET /repos/{owner}/{repo}/actions/workflows'(call) {
    const repository = openRepository(call, 'actions');
    const { workflows } = actionsOf(repository);
    return withTotal('workflows', workflows.length, paged(call, repository, workflows, workflowShape));
  },

  'GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}': (call) => ({
    status: 200,
    body: workflowShape(openWorkflow(call).workflow),
  }),

  'GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs'(call) {
    const { repository, workflow } = openWorkflow(call);
    const runs = actionsOf(repository).runs.filter((run) => run.workflow === workflow);
    return listRuns(call, repository, runs);
  },

  'POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches'(call) {
    const { repository, workflow } = openWorkflow(call);
    const { ref, inputs = {}, return_run_details } = call.body as Dispatch;
    requirePush(call, repository);
    if (workflow.isDisabled)
      throw new Refused(422, "Cannot trigger a 'workflow_dispatch' on a disabled workflow");
    if (!workflow.inputs) throw new Refused(422, "Workflow does not have 'workflow_dispatch' trigger");
    if (
      ![`heads/${ref}`, `tags/${ref}`, ref.replace(/^refs\//, '')].some((name) =>
        repository.git.refs.has(name),
      )
    )
      throw new Refused(422, `No ref found for: ${ref}`);
    const unexpected = Object.keys(inputs).filter((name) => !workflow.inputs?.includes(name));
    if (unexpected.length > 0)
      throw new Refused(422, `Unexpected inputs provided: ${JSON.stringify(unexpected)}`);

    const run = addRun(repository, {
      workflow: workflow.name,
      ref,
      event: 'workflow_dispatch',
      state: 'queued',
    });
    run.inputs = inputs;
    return return_run_details ? { status: 200, body: { workflow_run_id: run.id } } : { status: 204 };
  },

  'POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun': (call) => rerun(call, () => true),

  'POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs': (call) =>
    rerun(call, ({ state }) => state !== 'success' && state !== 'skipped'),

  'POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel'(call) {
    const { repository, run } = openRun(call);
    requirePush(call, repository);
    if (!isUnfinished(stateOfRun(run)))
      throw new Refused(409, 'Cannot cancel a workflow run that is completed.');
    run.state = 'cancelled';
    for (const job of run.jobs) if (isUnfinished(job.state)) job.state = 'cancelled';
    return { status: 202, body: {} };
  },
};

function rerun(call: Call, isRepeated: (job: Job) => boolean): Reply {
  const { repository, run } = openRun(call);
  requirePush(call, repository);
  if (isUnfinished(stateOfRun(run))) throw new Refused(403, 'This workflow is already running');
  if (!run.jobs.some(isRepeated)) throw new Refused(403, 'This workflow run cannot be retried');
  run.jobs = run.jobs.map((job) =>
    newJob(repository, isRepeated(job) ? { name: job.name, state: 'queued' } : job),
  );
  run.attempt += 1;
  run.state = undefined;
  return { status: 201, body: {} };
}

function requirePush({ caller }: Call, repository: Repository): void {
  if (!canPush(repository, caller?.login)) throw new Refused(403, 'Must have admin rights to Repository.');
}

function openWorkflow(call: Call): { repository: Repository; workflow: Workflow } {
  const repository = openRepository(call, 'actions');
  const wanted = call.parameters.workflow_id;
  const workflow = actionsOf(repository).workflows.find(
    ({ id, file }) => wanted === String(id) || wanted === file,
  );
  if (workflow === undefined) throw new Refused(404, 'Not Found');
  return { repository, workflow };
}

function workflowShape({ id, name, file, isDisabled }: Workflow): object {
  return { id, name, path: `.github/workflows/${file}`, state: isDisabled ? 'disabled_manually' : 'active' };
}
