/** The tool that brings a fork's branch up to date. It merges, and never discards a commit. */
import * as z from 'zod';
import type { Clients } from '../api/clients.ts';
import { hasStatus, Refusal, UnconfirmedWrite } from '../api/errors.ts';
import { confirmed } from '../api/once.ts';
import { readHead } from '../commits/branch-head.ts';
import { branchField, repositoryFields } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { addressOf, readRepository, type Details } from './lookup.ts';

const parameters = z.strictObject({ ...repositoryFields, branch: branchField.optional() });

const OUTCOMES = {
  'fast-forward': 'was fast-forwarded to',
  merge: 'kept its own commits, and got a merge commit from',
  none: 'is already up to date with',
};

interface Plan {
  readonly fork: Details;
  readonly upstream: string;
  readonly branch: string;
}

export const syncFork = githubTool({
  name: 'github_sync_fork',
  description: "Merge upstream's commits into a fork's branch (the default one if omitted). Never forces.",
  parameters,
  access: 'write',
  switch: 'enableGitDataTools',

  async intent(args, github) {
    const { fork, upstream, branch } = await plan(args, github);
    return `update branch ${branch} of ${fork.full_name} by merging in the new commits of ${upstream}.`;
  },

  async run(args, github) {
    const planned = await plan(args, github);
    const { fork, upstream, branch } = planned;
    try {
      const { data } = await github.rest('POST /repos/{owner}/{repo}/merge-upstream', {
        ...addressOf(fork),
        branch,
      });
      const { merge_type, base_branch } = confirmed(data, 'merge_type');
      return { full_name: fork.full_name, branch, upstream: base_branch ?? upstream, merge_type };
    } catch (error) {
      throw explained(error, planned);
    }
  },

  render: ({ full_name, branch, upstream, merge_type }) =>
    `Branch ${branch} of ${full_name} ${merge_type ? OUTCOMES[merge_type] : 'was synced with'} ${upstream}.`,
});

async function plan(args: z.output<typeof parameters>, github: Clients): Promise<Plan> {
  const fork = await readRepository(args, github);
  const upstream = fork.parent?.full_name;
  if (upstream === undefined)
    throw new Refusal(
      422,
      `${fork.full_name} is not a fork, or its upstream is hidden from the token. Name the fork; github_list_forks lists yours.`,
    );
  // What is merged in becomes readable, so the upstream has to be allowed too.
  github.allowlist.require(upstream);
  const { branch = fork.default_branch } = args;
  if ((await readHead({ ...addressOf(fork), branch }, github)) === undefined)
    throw new Refusal(
      404,
      `${fork.full_name} has no branch "${branch}". Its default branch is ${fork.default_branch}.`,
    );
  return { fork, upstream, branch };
}

function explained(error: unknown, { fork, upstream, branch }: Plan): unknown {
  if (error instanceof UnconfirmedWrite)
    return new UnconfirmedWrite('Repeat the call: it merges nothing twice.');
  if (hasStatus(error, 404))
    return new Refusal(
      403,
      `The token may not write to ${fork.full_name}. It needs push access, and the workflow scope if workflows changed upstream.`,
    );
  if (!hasStatus(error, 409)) return error;
  return new Refusal(
    409,
    `Branch ${branch} of ${fork.full_name} has commits that conflict with ${upstream}, so nothing was changed. Merge and resolve them in a clone.`,
  );
}
