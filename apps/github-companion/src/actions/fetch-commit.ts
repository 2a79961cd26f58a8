/** Fetches the commit that a branch, tag or SHA names, and by default the head of the default branch. */
import type { Clients } from '../api/clients.ts';
import { fromGitHub, hasStatus, Refusal } from '../api/errors.ts';
import type { Schemas } from '../api/schemas.ts';
import { defaultBranchOf, missingRef } from '../files/missing.ts';
import { fullName, type Repository } from '../tools/arguments.ts';

export async function fetchCommit(
  repository: Repository,
  given: string | undefined,
  github: Clients,
): Promise<Schemas['commit']> {
  const { owner, repo } = repository;
  const ref = given ?? (await defaultBranchOf(repository, github));
  try {
    // It is the commit's files that come in pages.
    const { data } = await github.rest('GET /repos/{owner}/{repo}/commits/{ref}', {
      owner,
      repo,
      ref,
      per_page: 1,
    });
    return fromGitHub(data, 'sha');
  } catch (error) {
    if (hasStatus(error, 409)) throw new Refusal(409, `${fullName(repository)} has no commits yet.`);
    throw hasStatus(error, 404) || hasStatus(error, 422) ? await missingRef(repository, ref, github) : error;
  }
}
