/** A repository's workflows and their runs, and what other services say about its commits. */
import { stateOf, type Repository } from '../world.ts';

export const UNFINISHED = ['queued', 'in_progress', 'requested', 'waiting', 'pending'] as const;

/** GitHub's status while unfinished, and its conclusion afterwards. */
export type JobState =
  | (typeof UNFINISHED)[number]
  | ('success' | 'failure' | 'neutral' | 'cancelled' | 'skipped' | 'timed_out' | 'action_required');
export type RunState = JobState | 'startup_failure' | 'stale';

export interface JobSeed {
  readonly name: string;
  state: JobState;
  /** The step that decided it. */
  readonly step?: string;
  /** Served as it is. A function gives a long one in pieces, and `null` has expired. Without one there is none. */
  log?: string | (() => Iterable<string>) | null;
  /** What GitHub says of a job outside its log. */
  readonly annotations?: readonly string[];
}

export interface RunSeed {
  /** The workflow's name. By default `CI`. */
  readonly workflow?: string;
  /** By default the default branch. */
  readonly ref?: string;
  readonly event?: string;
  /** By default it follows from the jobs. */
  readonly state?: RunState;
  readonly jobs?: readonly JobSeed[];
  readonly artifacts?: readonly {
    readonly name: string;
    readonly bytes: number;
    readonly expired?: boolean;
  }[];
  readonly createdAt?: number;
}

export interface WorkflowSeed {
  readonly name: string;
  readonly isDisabled?: boolean;
  /** Those of its `workflow_dispatch` trigger. Without them it has no such trigger. */
  readonly inputs?: readonly string[];
}

/** Another service's check run, or its commit status. */
export interface CheckSeed {
  readonly name: string;
  readonly ref?: string;
  readonly description?: string;
  state: JobState;
  readonly isStatus?: boolean;
}

export interface NewCommit {
  readonly branch: string;
  readonly sha: string;
  /** A file of the commit, as text. */
  readonly read: (path: string) => string | undefined;
}

declare module '../world.ts' {
  interface RepositorySeed {
    /** A run adds its own, if it is not here. */
    readonly workflows?: readonly WorkflowSeed[];
    /** The oldest first. */
    readonly runs?: readonly RunSeed[];
    readonly checks?: readonly CheckSeed[];
    /** The runs of each commit that becomes the head of a branch, seeded ones too. */
    readonly ci?: (commit: NewCommit) => readonly RunSeed[];
  }
}

export interface Workflow extends WorkflowSeed {
  readonly id: number;
  readonly file: string;
}

export interface Job extends JobSeed {
  readonly id: number;
}

export interface Run {
  readonly id: number;
  readonly workflow: Workflow;
  readonly branch: string;
  readonly sha: string;
  readonly event: string;
  readonly createdAt: number;
  readonly artifacts: NonNullable<RunSeed['artifacts']>;
  state: RunState | undefined;
  attempt: number;
  /** Of the latest attempt. */
  jobs: Job[];
  inputs?: Readonly<Record<string, unknown>>;
}

const storeOf = stateOf(({ seed }: Repository) => ({
  workflows: (seed.workflows ?? []).map(workflowOf),
  runs: [] as Run[],
  checks: [] as (CheckSeed & { readonly sha: string })[],
  builtCommits: new Set<string>(),
  lastJobId: 5000,
  isSeeded: false,
}));

/** Nothing tells it of a push, so it catches up with the branches whenever it is asked. */
export function actionsOf(repository: Repository): ReturnType<typeof storeOf> {
  const { git, seed } = repository;
  const store = storeOf(repository);
  if (!store.isSeeded) {
    store.isSeeded = true;
    for (const run of seed.runs ?? []) startRun(repository, run);
    for (const check of seed.checks ?? []) addCheck(repository, check);
  }
  for (const [name, sha] of git.refs) {
    if (!name.startsWith('heads/') || store.builtCommits.has(sha)) continue;
    store.builtCommits.add(sha);
    const branch = name.slice('heads/'.length);
    const runs = seed.ci?.({ branch, sha, read: (path) => git.read(sha, path)?.toString() }) ?? [];
    for (const run of runs) startRun(repository, { ref: branch, ...run });
  }
  return store;
}

export function addRun(repository: Repository, seed: RunSeed): Run {
  actionsOf(repository);
  return startRun(repository, seed);
}

export function addCheck(repository: Repository, seed: CheckSeed): CheckSeed {
  const check = { ...seed, sha: shaOf(repository, seed.ref) };
  storeOf(repository).checks.push(check);
  return check;
}

export function newJob(repository: Repository, seed: JobSeed): Job {
  return { ...seed, id: (storeOf(repository).lastJobId += 1) };
}

export function isUnfinished(state: RunState): boolean {
  return UNFINISHED.some((each) => each === state);
}

export function stateOfRun({ state, jobs }: Run): RunState {
  const has = (wanted: JobState): boolean => jobs.some((job) => job.state === wanted);
  if (state !== undefined) return state;
  if (jobs.some((job) => isUnfinished(job.state))) return 'in_progress';
  if (has('failure') || has('timed_out')) return 'failure';
  return has('cancelled') ? 'cancelled' : 'success';
}

function startRun(repository: Repository, seed: RunSeed): Run {
  const { workflow: name = 'CI', ref = repository.defaultBranch, event = 'push', jobs = [] } = seed;
  const { workflows, runs } = storeOf(repository);
  const workflow = workflows.find((each) => each.name === name) ?? workflowOf({ name }, workflows.length);
  if (!workflows.includes(workflow)) workflows.push(workflow);
  const run: Run = {
    ...{ id: 1001 + runs.length, workflow, branch: ref, sha: shaOf(repository, ref), event, attempt: 1 },
    ...{ state: seed.state, artifacts: seed.artifacts ?? [], createdAt: seed.createdAt ?? Date.now() },
    jobs: jobs.map((job) => newJob(repository, job)),
  };
  runs.push(run);
  return run;
}

function workflowOf(seed: WorkflowSeed, index: number): Workflow {
  return { ...seed, id: 101 + index, file: `${seed.name.toLowerCase().replace(/\W+/g, '-')}.yml` };
}

function shaOf({ git, defaultBranch }: Repository, ref = defaultBranch): string {
  return git.resolve(ref)?.sha ?? '0'.repeat(40);
}
