/** A pull request's files, with or without their patches. Following the continuations gives each once. */
import type { Clients } from '../../api/clients.ts';
import { Refusal } from '../../api/errors.ts';
import { excerpt, fitted, renderMore, type More } from '../../results/budget.ts';
import { readPlace, writePlace, type Page } from '../../results/paging.ts';
import { counted, joined, lines, untrusted } from '../../results/text.ts';
import { pullName, type PullAddress } from '../address.ts';
import {
  FILE_CAP,
  fileLine,
  FILES_PER_PAGE,
  filesPage,
  isWithin,
  LAST_PAGE,
  shownPath,
  type ChangedFile,
} from './files.ts';
import { headerAt } from './hunks.ts';

interface DiffRequest extends PullAddress {
  readonly view: 'diff' | 'files';
  readonly path?: string | undefined;
  readonly page?: string | undefined;
  readonly offset?: number | undefined;
}

interface ShownFile extends ChangedFile {
  /** The characters of the patch that come before this part of it. */
  readonly offset?: number;
}

export interface DiffView {
  readonly view: DiffRequest['view'];
  readonly pull: string;
  readonly files: readonly ShownFile[];
  readonly is_capped: boolean;
  readonly more: More | undefined;
}

/** The files that are wanted of one page, each with its place there. */
interface Stretch {
  readonly page: number;
  readonly files: readonly { readonly file: ChangedFile; readonly index: number }[];
  readonly goesOn: boolean;
  readonly is_capped: boolean;
}

export async function readDiff(request: DiffRequest, github: Clients): Promise<DiffView> {
  const { view, path, page } = request;
  const stretch = await nextStretch(request, (number) => filesPage(request, number, github));
  const { is_capped } = stretch;
  if (stretch.files.length === 0 && path && page === undefined) {
    const message = `${pullName(request)} changes nothing at "${shownPath(path)}". Paths are case-sensitive: list them with view="files".`;
    throw new Refusal(404, joined(' ', message, is_capped && FILE_CAP));
  }
  const offset = view === 'diff' ? (request.offset ?? 0) : 0;
  const header = headerAt(stretch.files[0]?.file.patch ?? '', offset);
  return fitted(github.settings.maxResultChars, renderDiff, (size) => ({
    ...{ view, pull: pullName(request), is_capped },
    ...take(stretch, { view, offset, header }, size),
  }));
}

export async function nextStretch(
  request: Pick<DiffRequest, 'view' | 'path' | 'page'>,
  filesOn: (page: number) => Promise<Page<ChangedFile>>,
): Promise<Stretch> {
  const { view, path } = request;
  for (let { page, skip } = readPlace(request.page); ; [page, skip] = [page + 1, 0]) {
    const { rows, next } = await filesOn(page);
    const files = rows
      .map((file, index) => ({ file: view === 'diff' ? file : { ...file, patch: undefined }, index }))
      .slice(skip)
      .filter(({ file }) => isWithin(file.path, path) || (path !== undefined && file.previous_path === path));
    const isFound = files.some(({ file }) => file.path === path);
    const is_capped = !isFound && page >= LAST_PAGE && rows.length === FILES_PER_PAGE;
    if (files.length > 0 || next === undefined)
      return { page, files, is_capped, goesOn: next !== undefined && !isFound };
  }
}

/** A patch is split only when it comes first; any other waits whole for the next call. */
export function take(
  { page, files, goesOn }: Stretch,
  { view, offset, header }: { view: string; offset: number; header: string | undefined },
  size: number,
): Pick<DiffView, 'files' | 'more'> {
  const [first, ...others] = files;
  if (first === undefined) return { files: [], more: undefined };
  const { patch } = first.file;
  const piece = excerpt(patch ?? '', offset, size);
  const shown: ShownFile[] = [{ ...first.file, offset, patch: patch && lines(header, piece) }];
  if (offset + piece.length < (patch?.length ?? 0)) {
    const left_out = joined(
      ' and ',
      'the rest of this patch',
      (goesOn || others.length > 0) && 'later files',
    );
    return {
      files: shown,
      more: {
        left_out,
        next: { view, page: writePlace({ page }, first.index), offset: offset + piece.length },
      },
    };
  }

  let room = size - piece.length;
  for (const { file } of others) {
    room -= (file.patch?.length ?? 0) + 1;
    if (room < 0) break;
    shown.push(file);
  }
  const waiting = files[shown.length];
  const place = waiting ? writePlace({ page }, waiting.index) : goesOn && writePlace({ page: page + 1 }, 0);
  return {
    files: shown,
    more: place ? { left_out: 'later files', next: { view, page: place, offset: 0 } } : undefined,
  };
}

export function renderDiff({ view, pull, files, is_capped, more }: DiffView): string {
  const entries = files.map(view === 'diff' ? withPatch : fileLine);
  return lines(
    `${view === 'diff' ? 'Diff' : 'Files'} of ${pull}: ${counted(files.length, 'file')} shown`,
    files.length > 0 && untrusted(entries.join('\n')),
    is_capped && FILE_CAP,
    renderMore(more),
  );
}

export function withPatch(file: ShownFile): string {
  const note = file.patch === undefined ? whyNoPatch(file) : file.offset ? '(continued)' : undefined;
  return lines(joined(' ', 'File', fileLine(file), note), file.patch?.replace(/\n$/, ''));
}

function whyNoPatch({ status, additions, deletions }: ChangedFile): string {
  if (additions + deletions > 0)
    return '(GitHub leaves out a patch this large: use github_get_file_contents)';
  return status === 'renamed' || status === 'changed'
    ? '(no change of text)'
    : '(no patch: binary, empty or too large)';
}
