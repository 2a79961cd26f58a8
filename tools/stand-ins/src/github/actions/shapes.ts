/** Runs and jobs as the REST API gives them. */
import { timestamp, userShape } from '../shapes.ts';
import type { Repository, World } from '../world.ts';
import { isUnfinished, stateOfRun, type Job, type Run, type RunState } from './state.ts';

export function progressOf(state: RunState): { status: string; conclusion: string | null } {
  return isUnfinished(state)
    ? { status: state, conclusion: null }
    : { status: 'completed', conclusion: state };
}

export function runShape(world: World, repository: Repository, run: Run): object {
  const { id, workflow, createdAt } = run;
  const url = `${world.urls.api}/repos/${repository.fullName}/actions/runs/${id}`;
  const message = world.objects.commits.get(run.sha)?.message ?? workflow.name;
  return {
    ...{
      id,
      url,
      jobs_url: `${url}/jobs`,
      run_number: id - 1000,
      run_attempt: run.attempt,
      check_suite_id: id,
    },
    html_url: `${world.urls.web}/${repository.fullName}/actions/runs/${id}`,
    ...{ name: workflow.name, workflow_id: workflow.id, path: `.github/workflows/${workflow.file}` },
    ...{
      head_branch: run.branch,
      head_sha: run.sha,
      event: run.event,
      display_title: message.split('\n')[0],
    },
    ...progressOf(stateOfRun(run)),
    ...{ created_at: timestamp(createdAt), updated_at: timestamp(createdAt) },
    run_started_at: timestamp(createdAt),
    actor: userShape(world, repository.owner),
    repository: { full_name: repository.fullName },
  };
}

export function jobShape(run: Run, job: Job): object {
  const time = timestamp(run.createdAt);
  const steps = [
    { name: 'Set up job', number: 1, ...progressOf('success') },
    { name: job.step ?? 'Run tests', number: 2, ...progressOf(stateOfStep(job)) },
  ];
  return {
    ...{ id: job.id, name: job.name, ...progressOf(job.state), created_at: time, started_at: time },
    ...{ run_id: run.id, run_attempt: run.attempt, head_sha: run.sha, workflow_name: run.workflow.name },
    check_run_url: `https://unused.example/check-runs/${job.id}`,
    completed_at: isUnfinished(job.state) ? null : time,
    steps: job.state === 'queued' || job.state === 'skipped' ? [] : steps,
  };
}

function stateOfStep({ state }: Job): RunState {
  if (isUnfinished(state)) return 'in_progress';
  return state === 'timed_out' ? 'cancelled' : state;
}
