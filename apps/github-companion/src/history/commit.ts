/** Reads one commit. */
import type { Clients } from '../api/clients.ts';
import { FILES_PER_PAGE, MAX_FILES, pageOfFiles } from '../pull-requests/diff/files.ts';
import { joined, listed, shortSha } from '../results/text.ts';
import { fullName, type Repository } from '../tools/arguments.ts';
import type { Change } from './change-view.ts';
import { commitPage } from './fetch-commit.ts';
import { commitRow } from './row.ts';

/** An octopus merge can have any number. */
const MAX_PARENTS = 8;

/** Every page of files repeats the commit, so reading starts at the page that is wanted. */
export async function commitChange(
  repository: Repository,
  ref: string,
  firstPage: number,
  github: Clients,
): Promise<Change> {
  const first = await commitPage(repository, ref, { page: firstPage, per_page: FILES_PER_PAGE }, github);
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
      const { data, headers } =
        page === firstPage
          ? first
          : await commitPage(repository, sha, { page, per_page: FILES_PER_PAGE }, github);
      return pageOfFiles(page, headers, data.files ?? []);
    },
  };
}
