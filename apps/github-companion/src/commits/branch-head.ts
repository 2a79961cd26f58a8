/** The commit that a branch points to. */
import type { Clients } from '../api/clients.ts';
import { fromGitHub, hasStatus } from '../api/errors.ts';
import type { Branch } from './push.ts';

export interface Head {
  readonly sha: string;
  readonly tree: string;
}

/** Absent when there is no such branch, or no such repository. */
export async function readHead(
  { owner, repo, branch }: Branch,
  { rest }: Clients,
): Promise<Head | undefined> {
  try {
    const { data } = await rest('GET /repos/{owner}/{repo}/branches/{branch}', { owner, repo, branch });
    const { name, commit } = fromGitHub(data, 'commit');
    // The old name of a renamed branch redirects, and nobody asked to change the branch of the new name.
    return name === branch ? { sha: commit.sha, tree: commit.commit.tree.sha } : undefined;
  } catch (error) {
    if (hasStatus(error, 404)) return undefined;
    throw error;
  }
}
