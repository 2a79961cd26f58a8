/** The checks that a pull request's base requires and that have not reported. No list of results shows those. */
import type { Clients } from '../../api/clients.ts';
import { fromGitHub, hasStatus } from '../../api/errors.ts';
import { allPages, type Rows } from '../../results/all-pages.ts';
import { firstLine } from '../../results/text.ts';
import type { Repository } from '../../tools/arguments.ts';
import { jobsOfRun } from '../fetch-run.ts';
import { runsOfCommit } from './actions-verdict.ts';
import { checkRunsOf, statusesOf } from './other-checks.ts';
import { verdictOf, type Verdict } from './verdict.ts';

const WHY_MISSING =
  'A path filter, [skip ci] or a renamed job can keep a required check from ever reporting.';
const WHY_UNSEEN = 'This token cannot see whether every required check has reported.';

export interface Proposal extends Repository {
  readonly base: string;
  readonly head_sha: string;
  /** GitHub's word in lower case. */
  readonly merge_state: string;
}

/** It is asked only once nothing else stands in the way, since a job does not exist until those that it needs end. */
export async function withRequiredChecks(ci: Verdict, pull: Proposal, github: Clients): Promise<Verdict> {
  if (!['passed', 'skipped', 'none'].includes(ci.verdict)) return ci;
  const required = await requiredNames(pull, github);
  if (required.size === 0) return ci;

  const { rows, isWhole } = await reportedNames(pull, github);
  const absent = [...required].filter((name) => !rows.includes(name));
  // Where we cannot look, GitHub's word that the rules are met will do.
  if (absent.length === 0 || (!isWhole && ['clean', 'unstable'].includes(pull.merge_state))) return ci;
  const checks = absent.map((name) => ({ name, state: isWhole ? 'unreported' : 'not visible' }));
  const lacking = verdictOf(checks, [...ci.notes, isWhole ? WHY_MISSING : WHY_UNSEEN]);
  return { ...lacking, counts: { ...lacking.counts, ...ci.counts } };
}

/** Branch protection and rulesets each have a list of their own. */
async function requiredNames(
  { owner, repo, base: branch }: Proposal,
  { rest }: Clients,
): Promise<Set<string>> {
  const [guarded, ruled] = await Promise.all([
    unlessHidden(rest('GET /repos/{owner}/{repo}/branches/{branch}', { owner, repo, branch })),
    unlessHidden(
      allPages(
        (paging) =>
          rest('GET /repos/{owner}/{repo}/rules/branches/{branch}', { owner, repo, branch, ...paging }),
        (rules) =>
          fromGitHub(rules, 'length').flatMap((rule) =>
            rule.type === 'required_status_checks' ? (rule.parameters?.required_status_checks ?? []) : [],
          ),
      ),
    ),
  ]);
  const protection = guarded?.data.protection.required_status_checks;
  const names = [
    ...(protection && protection.enforcement_level !== 'off' ? protection.contexts : []),
    ...(ruled?.rows ?? []).map(({ context }) => context),
  ];
  return new Set(names.map((name) => firstLine(name)));
}

async function reportedNames(pull: Proposal, github: Clients): Promise<Rows<string>> {
  const [checks, statuses] = await Promise.all([
    unlessHidden(checkRunsOf(pull, pull.head_sha, github)),
    unlessHidden(statusesOf(pull, pull.head_sha, github)),
  ]);
  const jobs = checks?.rows ?? (await unlessHidden(jobsOfCommit(pull, github))) ?? [];
  return {
    rows: [...jobs, ...(statuses?.rows ?? [])].map(({ name }) => firstLine(name)),
    isWhole: Boolean(checks?.isWhole && statuses?.isWhole),
  };
}

/** A fine-grained token cannot read check runs, but can read the jobs that most of them are. */
async function jobsOfCommit(pull: Proposal, github: Clients): Promise<{ name: string }[]> {
  const jobs = [];
  for (const { run_id } of (await runsOfCommit(pull, pull.head_sha, github)).rows)
    jobs.push(...(await jobsOfRun(pull, run_id, github)));
  return jobs;
}

/** A token can lack a permission, a plan can lack rulesets, and an old server their route. */
function unlessHidden<Reply>(request: Promise<Reply>): Promise<Reply | undefined> {
  return request.catch((error: unknown) => {
    if (!hasStatus(error, 403) && !hasStatus(error, 404)) throw error;
    return undefined;
  });
}
