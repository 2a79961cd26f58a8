/** The files that a pull request changes. */
import type { Clients } from '../../api/clients.ts';
import { fromGitHub } from '../../api/errors.ts';
import type { Schemas } from '../../api/schemas.ts';
import { restPage, type Page } from '../../results/paging.ts';
import { clipped, joined } from '../../results/text.ts';
import { addressOf, ofPull, type PullAddress } from '../address.ts';

export const FILES_PER_PAGE = 100;
export const MAX_FILES = 3000;
export const LAST_PAGE = MAX_FILES / FILES_PER_PAGE;
export const FILE_CAP = `GitHub lists only the first ${MAX_FILES} files of a pull request; a clone shows any others.`;

const MAX_PATH_CHARS = 400;

export interface ChangedFile {
  readonly path: string;
  readonly previous_path?: string | undefined;
  readonly status: string;
  readonly additions: number;
  readonly deletions: number;
  readonly patch?: string | undefined;
}

export async function filesPage(
  address: PullAddress,
  page: number,
  github: Clients,
): Promise<Page<ChangedFile>> {
  const paging = { page, per_page: FILES_PER_PAGE };
  const request = github.rest('GET /repos/{owner}/{repo}/pulls/{pull_number}/files', {
    ...addressOf(address),
    ...paging,
  });
  const { data, headers } = await ofPull(request, address, github);
  return pageOfFiles(page, headers, fromGitHub(data, 'length'));
}

/** A commit's files come in the same pages, with the same cap. */
export function pageOfFiles(
  page: number,
  headers: { readonly link?: string | undefined },
  files: readonly Schemas['diff-entry'][],
): Page<ChangedFile> {
  const rows = files.map(({ filename, previous_filename, status, additions, deletions, patch }) => ({
    ...{ path: filename, previous_path: previous_filename, status, additions, deletions, patch },
  }));
  return page < LAST_PAGE ? restPage(headers, rows) : { rows };
}

/** `within` is a file or a folder, and the root is empty. */
export function isWithin(path: string | undefined, within = ''): boolean {
  return within === '' || `${path}/`.startsWith(`${within}/`);
}

/** A line break in a name would pass for another file. */
export function shownPath(path: string): string {
  return clipped(/\p{Cc}/u.test(path) ? JSON.stringify(path) : path, MAX_PATH_CHARS);
}

export function fileLine({ path, previous_path, status, additions, deletions }: ChangedFile): string {
  return joined(
    ' ',
    status !== 'modified' && status,
    previous_path && `${shownPath(previous_path)} →`,
    shownPath(path),
    additions > 0 && `+${additions}`,
    deletions > 0 && `-${deletions}`,
  );
}
