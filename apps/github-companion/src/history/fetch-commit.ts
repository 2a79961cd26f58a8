/** Fetches the commit that a branch, tag or SHA names. */
import type { Clients } from '../api/clients.ts';
import { fromGitHub, hasStatus, Refusal } from '../api/errors.ts';
import type { Schemas } from '../api/schemas.ts';
import { defaultBranchOf, missingRef } from '../files/missing.ts';
import type { Paging } from '../results/paging.ts';
import { fullName, type Repository } from '../tools/arguments.ts';

/** By default the head of the default branch. */
export async function fetchCommit(
  repository: Repository,
  given: string | undefined,
  github: Clients,
): Promise<Schemas['commit']> {
  const ref = given ?? (await defaultBranchOf(repository, github));
  return (await commitPage(repository, ref, { page: 1, per_page: 1 }, github)).data;
}

/** It is the commit's files that come in pages. */
export async function commitPage(
  { owner, repo }: Repository,
  ref: string,
  paging: Paging,
  github: Clients,
): Promise<{ data: Schemas['commit']; headers: { link?: string | undefined } }> {
  try {
    const { data, headers } = await github.rest('GET /repos/{owner}/{repo}/commits/{ref}', {
      owner,
      repo,
      ref,
      ...paging,
    });
    return { data: fromGitHub(data, 'commit'), headers };
  } catch (error) {
    if (hasStatus(error, 409)) throw new Refusal(409, `${fullName({ owner, repo })} has no commits yet.`);
    const isMissing =
      hasStatus(error, 404) || (hasStatus(error, 422) && /no commit found/i.test(error.message));
    throw isMissing ? await missingRef({ owner, repo }, ref, github) : error;
  }
}
