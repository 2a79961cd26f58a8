/** Reads what one ref has that another lacks. */
import type { Clients } from '../api/clients.ts';
import { fromGitHub, hasStatus, Refusal } from '../api/errors.ts';
import type { Schemas } from '../api/schemas.ts';
import { defaultBranchOf } from '../files/missing.ts';
import { pageOfFiles } from '../pull-requests/diff/files.ts';
import { restPage, type Page, type Paging } from '../results/paging.ts';
import { counted, joined, shortSha } from '../results/text.ts';
import { fullName, type Repository } from '../tools/arguments.ts';
import type { Change } from './change-view.ts';
import { commitLine, commitRow, type CommitRow } from './row.ts';

const MAX_FILES = 300;

export interface Sides extends Repository {
  readonly base: string;
  readonly ref: string;
}

export async function comparisonChange(sides: Sides, github: Clients): Promise<Change> {
  // Only without paging does the reply end with the newest commit.
  const { data } = await compare(sides, undefined, github);
  const { status, ahead_by, behind_by, commits, files = [] } = data;
  const merge_base = data.merge_base_commit.sha;
  const { rows } = pageOfFiles(1, {}, files);
  return {
    heading: joined(
      ' ',
      `In ${fullName(sides)}, ${sides.ref} is ${counted(ahead_by, 'commit')} ahead of ${sides.base} and ${behind_by} behind.`,
      behind_by > 0 &&
        `Shown is what it added since ${shortSha(merge_base)}; swap ref and base for what it lacks.`,
    ),
    facts: { status, ahead_by, behind_by, merge_base },
    log: commits.map(commitRow).map(commitLine).reverse().join('\n'),
    isLogCut: commits.length < ahead_by,
    cap: `GitHub lists only the first ${MAX_FILES} files of a comparison; single commits or a clone show any others.`,
    isCapped: files.length >= MAX_FILES,
    filesOn: (page) => Promise.resolve({ rows: page === 1 ? rows : [] }),
  };
}

/** The oldest first. */
export async function comparedCommits(
  sides: Sides,
  paging: Paging,
  github: Clients,
): Promise<Page<CommitRow>> {
  const { data, headers } = await compare(sides, paging, github);
  return { ...restPage(headers, data.commits.map(commitRow)), total: data.total_commits };
}

async function compare(
  sides: Sides,
  paging: Paging | undefined,
  github: Clients,
): Promise<{ data: Schemas['commit-comparison']; headers: { link?: string | undefined } }> {
  const { owner, repo, base, ref } = sides;
  try {
    const { data, headers } = await github.rest('GET /repos/{owner}/{repo}/compare/{basehead}', {
      owner,
      repo,
      basehead: `${base}...${ref}`,
      ...paging,
    });
    return { data: fromGitHub(data, 'ahead_by'), headers };
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
    if (/no common ancestor/i.test(error.message))
      throw new Refusal(
        404,
        `${base} and ${ref} share no history, so GitHub cannot compare them. Read each on its own.`,
      );
    const defaultBranch = await defaultBranchOf(sides, github);
    const suspects = [base, ref]
      .filter((name) => name !== defaultBranch && name !== 'HEAD')
      .map((name) => `"${name}"`);
    throw new Refusal(
      404,
      `${fullName(sides)} has no ${suspects.length > 0 ? `branch, tag or commit ${suspects.join(', or else no ')}` : 'commits'}. Its default branch is ${defaultBranch}.`,
    );
  }
}
