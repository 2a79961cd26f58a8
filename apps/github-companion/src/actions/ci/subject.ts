/** Finds what a call asks about. A ref is resolved once, so that a push during the wait cannot change the question. */
import type { GitHub } from '../../api/connector.ts';
import { Refusal } from '../../api/errors.ts';
import { fetchCommit } from '../../history/fetch-commit.ts';
import { fetchPull } from '../../pull-requests/address.ts';
import type { Repository } from '../../tools/arguments.ts';
import { fetchJob, fetchRun } from '../fetch-run.ts';
import { runCheckOf } from './actions-verdict.ts';
import type { Question } from './question.ts';
import { withRequiredChecks } from './required-checks.ts';
import { problemOfJob, problemsOfRun, snapshotOf, withJobs, type Snapshot } from './snapshot.ts';
import { watchCommit } from './watch-commit.ts';

export interface Subject {
  readonly sha?: string;
  readonly note?: string | undefined;
  readonly look: () => Promise<Snapshot>;
}

export async function subjectOf(question: Question, github: GitHub): Promise<Subject> {
  const { ref, pull_number, run_id, job_id } = question;
  if ([ref, pull_number, job_id ?? run_id].filter((given) => given !== undefined).length > 1)
    throw new Refusal(422, 'Give only one of ref, pull_number and run_id. They can be different commits.');

  if (job_id !== undefined) return { look: () => lookAtJob(question, job_id, github) };
  if (run_id !== undefined) return { look: () => lookAtRun(question, run_id, github) };
  if (pull_number !== undefined) return pullRequest(question, pull_number, github);
  const { sha, commit } = await fetchCommit(question, ref, github);
  const pushedAt = Date.parse(commit.committer?.date ?? '');
  return { sha, look: watchCommit(question, { sha, pushedAt }, github) };
}

async function pullRequest(
  { owner, repo }: Repository,
  pull_number: number,
  github: GitHub,
): Promise<Subject> {
  const pull = await fetchPull({ owner, repo, pull_number }, github);
  const { sha } = pull.head;
  const proposal = { owner, repo, base: pull.base.ref, head_sha: sha, merge_state: pull.mergeable_state };
  const lookAtHead = watchCommit({ owner, repo }, { sha, pushedAt: Date.parse(pull.updated_at) }, github);
  const lookWithRules = async (): Promise<Snapshot> => {
    const { problems, ...seen } = await lookAtHead();
    const { checks, ...ci } = await withRequiredChecks({ ...seen, checks: [] }, proposal, github);
    return { ...ci, problems: [...problems, ...checks] };
  };
  return {
    sha,
    note:
      pull.mergeable === false
        ? 'It has conflicts, which keep pull_request workflows from starting.'
        : undefined,
    // Today's rules say nothing of a pull request that is over.
    look: pull.state === 'open' ? lookWithRules : lookAtHead,
  };
}

async function lookAtRun(repository: Repository, run_id: number, github: GitHub): Promise<Snapshot> {
  const runs = await withJobs(repository, [runCheckOf(await fetchRun(repository, run_id, github))], github);
  return snapshotOf(runs, runs.flatMap(problemsOfRun), []);
}

async function lookAtJob(repository: Repository, job_id: number, github: GitHub): Promise<Snapshot> {
  const job = problemOfJob(await fetchJob(repository, job_id, github));
  return snapshotOf([job], [job], []);
}
