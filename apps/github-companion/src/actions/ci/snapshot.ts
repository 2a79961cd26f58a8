/** The state of some CI at one moment: its verdict, and everything that stands in the way of a pass. */
import type { Clients } from '../../api/clients.ts';
import { firstLine, joined } from '../../results/text.ts';
import type { Repository } from '../../tools/arguments.ts';
import { jobsOfRun } from '../fetch-run.ts';
import { decidingStep, stateOf, type Job } from '../runs.ts';
import type { RunCheck } from './actions-verdict.ts';
import { inTheWay, outcomeOf, verdictOf, type Check, type Outcome, type Verdict } from './verdict.ts';

/** Each costs a request in every poll. Any others are reported without their jobs. */
const MAX_OPENED_RUNS = 20;

/** Why a run is in such a state with no job at all. */
const MEANINGS: Readonly<Record<string, string>> = {
  startup_failure: 'no job started; the workflow file is invalid, or uses what the repository does not allow',
  failure: 'no job started, so the workflow file is probably invalid',
  action_required: 'a maintainer must approve the run',
  waiting: "an environment's reviewer or timer holds it",
};

export interface Problem extends Check {
  readonly detail?: string | undefined;
  readonly job?: Job;
}

export interface Snapshot extends Omit<Verdict, 'checks'> {
  /** The gravest first. */
  readonly problems: readonly Problem[];
}

export interface OpenedRun extends RunCheck {
  readonly jobs?: readonly Job[];
}

export function snapshotOf(
  checks: readonly Check[],
  problems: readonly Problem[],
  notes: readonly string[],
  unseen?: Outcome,
): Snapshot {
  const { verdict, counts } = verdictOf(checks, notes, unseen);
  return { verdict, counts, notes, problems: inTheWay(problems) };
}

/** Adds the jobs of the runs that have not passed. A run has failed as soon as one of them has. */
export function withJobs(
  repository: Repository,
  runs: readonly RunCheck[],
  github: Clients,
): Promise<OpenedRun[]> {
  const opened = new Set(inTheWay(runs).slice(0, MAX_OPENED_RUNS));
  return Promise.all(
    runs.map(async (run) => {
      if (!opened.has(run)) return run;
      const jobs = await jobsOfRun(repository, run.run_id, github);
      const hasFailed = jobs.some((job) => outcomeOf({ state: stateOf(job) }) === 'failed');
      return { ...run, jobs, state: hasFailed ? 'failure' : run.state };
    }),
  );
}

/** Its jobs that stand in the way, and the run itself where they do not account for its state. */
export function problemsOfRun({ name: workflow, state, event, run_id, jobs }: OpenedRun): Problem[] {
  const name = event === 'push' ? workflow : `${workflow} (${event})`;
  const problems = inTheWay((jobs ?? []).map((job) => problemOfJob(job, name)));
  if (problems.some((problem) => outcomeOf(problem) === outcomeOf({ state }))) return problems;
  return [{ name, state, run_id, detail: jobs?.length === 0 ? MEANINGS[state] : undefined }, ...problems];
}

export function problemOfJob(job: Job, workflow = firstLine(job.workflow_name)): Problem {
  const step = decidingStep(job);
  return {
    name: joined(' / ', workflow, firstLine(job.name)),
    state: stateOf(job),
    run_id: Number(job.run_id),
    detail: step && `at step ${JSON.stringify(firstLine(step.name))}`,
    job,
  };
}
