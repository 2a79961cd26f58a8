/** Deletes a merged pull request's branch, unless anything else could still need it. */
import { safeMessage } from '@dsh-tack/credentials';
import type { Clients } from '../../api/clients.ts';
import { hasStatus, UnconfirmedWrite } from '../../api/errors.ts';
import { defaultBranchOf } from '../../files/missing.ts';
import type { Status } from '../overview/status.ts';

/** Says what became of the branch. It never throws, because the merge has happened and must be reported. */
export async function deleteBranch(merged: Status, github: Clients): Promise<string> {
  const { owner, repo, head } = merged;
  try {
    const reason = await reasonToKeep(merged, github);
    if (reason !== undefined) return `The branch was kept: ${reason}.`;
    await github.rest('DELETE /repos/{owner}/{repo}/git/refs/{ref}', { owner, repo, ref: `heads/${head}` });
    return 'The branch was deleted.';
  } catch (error) {
    if (error instanceof UnconfirmedWrite) return 'GitHub did not confirm that the branch was deleted.';
    // A repository can delete merged branches by itself.
    const isGone =
      hasStatus(error, 404) || (hasStatus(error, 422) && error.message.includes('does not exist'));
    return isGone ? 'The branch is gone already.' : `The branch was not deleted. ${safeMessage(error)}`;
  }
}

async function reasonToKeep(merged: Status, github: Clients): Promise<string | undefined> {
  const { owner, repo, head, head_sha, pull_number } = merged;
  if (head.includes(':')) return 'it is in a fork';
  const [defaultBranch, tip, into, from] = await Promise.all([
    defaultBranchOf(merged, github),
    github.rest('GET /repos/{owner}/{repo}/git/ref/{ref}', { owner, repo, ref: `heads/${head}` }),
    github.rest('GET /repos/{owner}/{repo}/pulls', { owner, repo, base: head }),
    github.rest('GET /repos/{owner}/{repo}/pulls', { owner, repo, head: `${owner}:${head}` }),
  ]);
  if (head === defaultBranch) return 'it is the default branch';
  if (tip.data.object.sha !== head_sha) return 'it has commits that were not merged';
  const other = [...into.data, ...from.data].find(({ number }) => number !== pull_number);
  return other && `deleting it would close pull request ${other.number}`;
}
