/** GitHub answers 404 for a missing repository and for anything in it alike. These say which it was. */
import type { Clients } from '../api/clients.ts';
import { fromGitHub, hasStatus, Refusal } from '../api/errors.ts';
import { fullName, type Repository } from '../tools/arguments.ts';

/** Throws if it is the repository that is missing. */
export async function defaultBranchOf({ owner, repo }: Repository, { rest }: Clients): Promise<string> {
  const { data } = await rest('GET /repos/{owner}/{repo}', { owner, repo });
  return fromGitHub(data, 'default_branch').default_branch;
}

export async function missingRef(repository: Repository, ref: string, github: Clients): Promise<Refusal> {
  const name = await defaultBranchOf(repository, github);
  return new Refusal(
    404,
    `${fullName(repository)} has no branch, tag or commit "${ref}". Its default branch is ${name}.`,
  );
}

export function missingPath(repository: Repository, path: string, ref: string): Refusal {
  return new Refusal(
    404,
    `${fullName(repository)} has no "${path}" at ${ref}. Paths are case-sensitive: list the parent directory.`,
  );
}

/** Handles a failed request. `what` follows "has no". */
export function ifMissing(
  repository: Repository,
  what: string,
  github: Clients,
): (error: unknown) => Promise<never> {
  return async (error) => {
    if (!hasStatus(error, 404)) throw error;
    await defaultBranchOf(repository, github);
    throw new Refusal(404, `${fullName(repository)} has no ${what}`);
  };
}
