/** Reads one commit. */
import type { Clients } from '../api/clients.ts';
import { fromGitHub, hasStatus, Refusal } from '../api/errors.ts';
import type { Schemas } from '../api/schemas.ts';
import { missingRef } from '../files/missing.ts';
import { FILES_PER_PAGE, MAX_FILES, pageOfFiles } from '../pull-requests/diff/files.ts';
import { joined, listed } from '../results/text.ts';
import { fullName, type Repository } from '../tools/arguments.ts';
import type { Change } from './change-view.ts';
import { commitRow, shortSha } from './row.ts';

/** An octopus merge can have any number. */
const MAX_PARENTS = 8;

/** Every page of files repeats the commit, so reading starts at the page that is wanted. */
export async function commitChange(
  repository: Repository,
  ref: string,
  firstPage: number,
  github: Clients,
): Promise<Change> {
  const first = await readPage(repository, ref, firstPage, github);
  const { sha, stats, commit } = first.data;
  const { author, date } = commitRow(first.data);
  const parents = first.data.parents.map((parent) => parent.sha);
  return {
    heading: joined(
      ', ',
      `Commit ${sha} of ${fullName(repository)}`,
      // Git's name for someone with no account is whatever they typed.
      author && `by ${first.data.author?.login ?? JSON.stringify(author)}`,
      date,
      commit.verification?.verified && 'verified',
      stats?.total !== undefined && `+${stats.additions} -${stats.deletions}`,
      listed(
        parents.length > 1 ? 'a merge, shown against the first of its parents' : 'parent',
        parents.slice(0, MAX_PARENTS).map(shortSha),
      ),
    ),
    facts: { sha, author, date, parents },
    log: commit.message,
    pin: { ref: sha },
    cap: `GitHub lists only the first ${MAX_FILES} files of a commit; a clone shows any others.`,
    async filesOn(page) {
      const { data, headers } = page === firstPage ? first : await readPage(repository, sha, page, github);
      return pageOfFiles(page, headers, data.files ?? []);
    },
  };
}

async function readPage(
  { owner, repo }: Repository,
  ref: string,
  page: number,
  github: Clients,
): Promise<{ data: Schemas['commit']; headers: { link?: string | undefined } }> {
  try {
    const { data, headers } = await github.rest('GET /repos/{owner}/{repo}/commits/{ref}', {
      owner,
      repo,
      ref,
      page,
      per_page: FILES_PER_PAGE,
    });
    return { data: fromGitHub(data, 'commit'), headers };
  } catch (error) {
    if (hasStatus(error, 409)) throw new Refusal(409, `${fullName({ owner, repo })} has no commits yet.`);
    const isMissing =
      hasStatus(error, 404) || (hasStatus(error, 422) && /no commit found/i.test(error.message));
    throw isMissing ? await missingRef({ owner, repo }, ref, github) : error;
  }
}
