/** Decides whether a pull request may be merged as asked. Every reason against it is a refusal before anything changes. */
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { withRequiredChecks } from '../../actions/ci/required-checks.ts';
import { renderVerdict } from '../../actions/ci/verdict.ts';
import type { Clients } from '../../api/clients.ts';
import { hasStatus, Refusal } from '../../api/errors.ts';
import { markdownField } from '../../issues/body-edits.ts';
import { joined, lines } from '../../results/text.ts';
import { textField } from '../../tools/arguments.ts';
import { pullFields, pullName } from '../address.ts';
import { requireHead, shaField } from '../branches.ts';
import { queryStatus, type StatusReply } from '../overview/by-graphql.ts';
import { hasUnseenCheck, objectionsOf, obstaclesOf, UNSEEN_CHECK, type Status } from '../overview/status.ts';

/** GitHub works out whether a pull request merges only once it is asked. */
const WAITS_MS = [300, 1000, 2000, 3000];

const ALLOWED_BY = {
  merge: 'mergeCommitAllowed',
  squash: 'squashMergeAllowed',
  rebase: 'rebaseMergeAllowed',
} as const;
const METHODS = ['merge', 'squash', 'rebase'] as const;

export const mergeParameters = z.strictObject({
  ...pullFields,
  sha: shaField,
  merge_method: z.enum(METHODS).optional(),
  commit_title: textField(256).trim().min(1).exactOptional(),
  commit_message: markdownField.exactOptional(),
  delete_branch: z.boolean().optional(),
  ignore_checks: z.boolean().optional(),
});

export type Wish = z.output<typeof mergeParameters>;
type Method = (typeof METHODS)[number];

interface MergeSettings extends Readonly<Record<(typeof ALLOWED_BY)[Method], boolean>> {
  readonly viewerDefaultMergeMethod: string;
}

const EXTRA = {
  pull: 'isMergeQueueEnabled',
  repository: `viewerDefaultMergeMethod ${Object.values(ALLOWED_BY).join(' ')}`,
};

export async function planMerge(wish: Wish, github: Clients): Promise<{ status: Status; method: Method }> {
  const read = (): Promise<StatusReply<{ isMergeQueueEnabled: boolean }, MergeSettings>> =>
    queryStatus(wish, github, EXTRA);
  let reply = await read();
  for (const waitMs of WAITS_MS) {
    if (reply.status.state !== 'open' || reply.status.merge_state !== 'unknown') break;
    await sleep(waitMs, undefined, { signal: github.signal });
    reply = await read();
  }

  const { status: seen, pull, repository } = reply;
  if (seen.state === 'merged')
    throw new Refusal(
      409,
      `${pullName(seen)} is ${joined(' as ', 'merged already', seen.merge_commit)}. There is nothing to do.`,
      { code: 'already_merged' },
    );
  if (seen.state !== 'open')
    throw notMerged(seen, 'it is closed. Reopen it with github_update_pull_request.');
  requireHead(wish.sha, seen.head_sha);
  if (pull.isMergeQueueEnabled)
    throw notMerged(seen, 'its base has a merge queue. Ask the user to add it to the queue on GitHub.');
  // To someone who is exempt from the rules, GitHub need not say that a required check is missing.
  const status = { ...seen, ci: await withRequiredChecks(seen.ci, seen, github) };
  // An administrator's token could merge in spite of the rules, and GitHub would not say so.
  const obstacles = obstaclesOf(status);
  if (obstacles.length > 0)
    throw notMerged(
      status,
      lines(`${joined('; ', ...obstacles, objectionsOf(status))}.`, renderVerdict(status.ci)),
    );
  if (!wish.ignore_checks && !(await hasPassed(status, github))) {
    const advice =
      'its checks have not passed. Wait for them or fix them with github_ci_status; give ignore_checks only if the user says so.';
    throw notMerged(
      status,
      lines(advice, renderVerdict(status.ci), hasUnseenCheck(status) && `GitHub says that ${UNSEEN_CHECK}.`),
    );
  }
  return { status, method: methodOf(wish, repository, status) };
}

/** Just after a push nothing has reported yet, so silence passes only where no workflow has ever run. */
async function hasPassed(status: Status, { rest }: Clients): Promise<boolean> {
  const { owner, repo, ci } = status;
  if (hasUnseenCheck(status)) return false;
  if (ci.verdict !== 'none') return ci.verdict === 'passed' || ci.verdict === 'skipped';
  try {
    const { data } = await rest('GET /repos/{owner}/{repo}/actions/runs', { owner, repo, per_page: 1 });
    return data.total_count === 0;
  } catch (error) {
    // An Enterprise Server need not have Actions at all.
    if (hasStatus(error, 404)) return true;
    throw error;
  }
}

/** By default, the one that GitHub's own button would offer this user. */
function methodOf({ merge_method }: Wish, settings: MergeSettings, status: Status): Method {
  const allowed = METHODS.filter((method) => settings[ALLOWED_BY[method]]);
  const usual = allowed.find((method) => method === settings.viewerDefaultMergeMethod.toLowerCase());
  const method = merge_method ?? usual ?? allowed[0] ?? 'merge';
  if (allowed.includes(method)) return method;
  throw notMerged(
    status,
    `the repository does not allow ${method}. Use merge_method ${allowed.join(' or ')}.`,
  );
}

function notMerged(status: Status, why: string): Refusal {
  return new Refusal(405, `${pullName(status)} was not merged: ${why}`, { code: 'not_mergeable' });
}
