/** The commit that a branch points to. */
import type { Clients } from '../api/clients.ts';
import { fromGitHub, hasStatus } from '../api/errors.ts';
import type { Schemas } from '../api/schemas.ts';
import type { Repository } from '../tools/arguments.ts';
import type { Branch } from './push.ts';

export interface Head {
  readonly sha: string;
  readonly tree: string;
}

/** Absent when there is no such branch, or no such repository. */
export async function readHead({ owner, repo, branch }: Branch, github: Clients): Promise<Head | undefined> {
  try {
    const { data } = await github.rest('GET /repos/{owner}/{repo}/branches/{branch}', {
      owner,
      repo,
      branch,
    });
    const { name, commit } = fromGitHub(data, 'commit');
    // The old name of a renamed branch redirects, and nobody asked to change the branch of the new name.
    if (name !== branch) return undefined;
    // Servers that imitate GitHub give the SHA alone.
    const details =
      (commit as Partial<typeof commit>).commit ?? (await readCommit({ owner, repo }, commit.sha, github));
    return { sha: commit.sha, tree: details.tree.sha };
  } catch (error) {
    if (hasStatus(error, 404)) return undefined;
    throw error;
  }
}

export async function readCommit(
  { owner, repo }: Repository,
  commit_sha: string,
  { rest }: Clients,
): Promise<Schemas['git-commit']> {
  const { data } = await rest('GET /repos/{owner}/{repo}/git/commits/{commit_sha}', {
    owner,
    repo,
    commit_sha,
  });
  return fromGitHub(data, 'tree');
}
