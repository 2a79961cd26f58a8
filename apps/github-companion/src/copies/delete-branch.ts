/** The tool that deletes a branch, and gives what is needed to bring it back. */
import * as z from 'zod';
import type { Clients } from '../api/clients.ts';
import { hasStatus, Refusal, UnconfirmedWrite } from '../api/errors.ts';
import { once, RECOVERED } from '../api/once.ts';
import { rememberShown, requireAsShown } from '../approval/as-shown.ts';
import { readHead } from '../commits/branch-head.ts';
import type { Branch } from '../commits/push.ts';
import { defaultBranchOf } from '../files/missing.ts';
import { lines, shortSha } from '../results/text.ts';
import { branchField, fullName, repositoryFields } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';

export const deleteBranch = githubTool({
  name: 'github_delete_branch',
  description: 'Delete a branch.',
  parameters: z.strictObject({ ...repositoryFields, branch: branchField }),
  access: 'write',
  switch: 'enableGitDataTools',
  advice:
    'Compare it with the default branch first: its unmerged commits go with it, and its open pull requests close.',

  async intent(target, github) {
    const sha = await deletableHead(target, github);
    rememberShown(target, { 'The branch': sha }, github);
    return `delete branch ${target.branch} of ${fullName(target)}, now at ${shortSha(sha)}. Any open pull request from or into it closes.`;
  },

  async run(target, github) {
    const sha = await deletableHead(target, github);
    requireAsShown(target, { 'The branch': sha }, github);
    const { recovered } = await once({
      send: () => send(target, github),
      find: async () => ((await readHead(target, github)) === undefined ? true : undefined),
      howToCheck: `Check with github_list_branches; it was at ${sha}.`,
    });
    return { ...target, sha, recovered };
  },

  render: ({ branch, sha, recovered, ...repository }) =>
    lines(
      `Deleted branch ${branch} of ${fullName(repository)}. To restore it, use github_create_branch with from_branch="${sha}".`,
      recovered && RECOVERED,
    ),
});

async function deletableHead(target: Branch, github: Clients): Promise<string> {
  const [defaultBranch, head] = await Promise.all([
    defaultBranchOf(target, github),
    readHead(target, github),
  ]);
  if (target.branch === defaultBranch)
    throw new Refusal(
      422,
      `${defaultBranch} is the default branch of ${fullName(target)}, which is never deleted. Name another.`,
    );
  if (head === undefined)
    throw new Refusal(
      404,
      `${fullName(target)} has no branch "${target.branch}". Names are case-sensitive: see github_list_branches.`,
    );
  return head.sha;
}

async function send({ owner, repo, branch }: Branch, { rest }: Clients): Promise<true> {
  try {
    const { status } = await rest('DELETE /repos/{owner}/{repo}/git/refs/{ref}', {
      owner,
      repo,
      ref: `heads/${branch}`,
    });
    // Any other success is a gateway's.
    if ((status as number) !== 204) throw new UnconfirmedWrite();
    return true;
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
    throw new Refusal(403, `The token may not write to ${fullName({ owner, repo })}. It needs push access.`);
  }
}
