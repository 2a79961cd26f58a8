/** The tool that starts a branch. It never moves one that exists. */
import * as z from 'zod';
import type { Clients } from '../api/clients.ts';
import { hasStatus, Refusal } from '../api/errors.ts';
import { confirmed, once, RECOVERED } from '../api/once.ts';
import { defaultBranchOf } from '../files/missing.ts';
import { fetchCommit } from '../history/fetch-commit.ts';
import { lines } from '../results/text.ts';
import { branchField, fullName, refField, repositoryFields, type Repository } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { readHead } from './branch-head.ts';
import type { Branch } from './push.ts';

export const createBranch = githubTool({
  name: 'github_create_branch',
  description: 'Create a branch.',
  parameters: z.strictObject({
    ...repositoryFields,
    branch: branchField,
    from_branch: refField.optional().describe('Or a tag or SHA; omit for the default branch'),
  }),
  access: 'write',
  switch: 'enableGitDataTools',
  intent: ({ branch, from_branch = 'its default branch', ...repository }) =>
    `create branch ${branch} in ${fullName(repository)}, from ${from_branch}.`,

  async run({ from_branch, ...target }, github) {
    const from = from_branch ?? (await defaultBranchOf(target, github));
    const sha = await commitAt(target, from, github);
    return { ...target, from, sha, ...(await create(target, sha, github)) };
  },

  render: ({ branch, from, sha, created, recovered, ...repository }) =>
    lines(
      created
        ? `Created branch ${branch} of ${fullName(repository)} from ${from}, at ${sha}`
        : `Branch ${branch} of ${fullName(repository)} already exists, level with ${from} at ${sha}`,
      recovered && RECOVERED,
    ),
});

/** A branch comes first, as it does for people; only the commit's own route also takes tags and short SHAs. */
async function commitAt({ owner, repo }: Repository, ref: string, github: Clients): Promise<string> {
  const head = await readHead({ owner, repo, branch: ref }, github);
  if (head) return head.sha;
  const commit = await fetchCommit({ owner, repo }, ref, github).catch((error: unknown) => {
    throw hasStatus(error, 409)
      ? new Refusal(409, `${error.message} Make the first with github_push_files.`)
      : error;
  });
  return commit.sha;
}

async function create(
  target: Branch,
  sha: string,
  github: Clients,
): Promise<{ created: boolean; recovered: boolean }> {
  const { owner, repo, branch } = target;
  try {
    const { recovered } = await once<unknown>({
      send: async () =>
        confirmed(
          (
            await github.rest('POST /repos/{owner}/{repo}/git/refs', {
              owner,
              repo,
              ref: `refs/heads/${branch}`,
              sha,
            })
          ).data,
          'ref',
        ),
      find: async () => ((await readHead(target, github))?.sha === sha ? true : undefined),
      howToCheck: 'Repeat the call: it never moves a branch that exists.',
    });
    return { created: true, recovered };
  } catch (error) {
    if (hasStatus(error, 404))
      throw new Refusal(
        403,
        `The token may not write to ${fullName(target)}. Without push access, branch in a fork.`,
      );
    if (!hasStatus(error, 422)) throw error;
    const existing = await readHead(target, github);
    if (existing?.sha === sha) return { created: false, recovered: false };
    if (existing)
      throw new Refusal(
        422,
        `Branch ${branch} already exists, at ${existing.sha}, and was not moved. Commit to it, or choose another name.`,
      );
    if (!/reference update failed/i.test(error.message)) throw error;
    throw new Refusal(
      422,
      `GitHub would not create ${branch}. Choose another name: a rule may forbid this one, and "a" and "a/b" cannot both be branches.`,
    );
  }
}
