/** A commit or a comparison within the budget: what it is, then its files. Following the continuations gives each once. */
import { Refusal } from '../api/errors.ts';
import { fileLine, shownPath, type ChangedFile } from '../pull-requests/diff/files.ts';
import { headerAt } from '../pull-requests/diff/hunks.ts';
import { nextStretch, take, withPatch, type DiffView } from '../pull-requests/diff/view.ts';
import { excerpt, fitted, renderMore } from '../results/budget.ts';
import type { Page } from '../results/paging.ts';
import { counted, joined, lines, untrusted } from '../results/text.ts';

/** The rest is for the files. */
const LOG_SHARE = 0.25;

export interface Change {
  readonly heading: string;
  /** What the heading says, for programs. */
  readonly facts: object;
  /** A commit's message, or a comparison's commits. */
  readonly log: string;
  /** GitHub has left out part of the log. */
  readonly isLogCut?: boolean;
  /** Arguments that keep a continuation on the same commit when its branch moves. */
  readonly pin?: Readonly<Record<string, string>>;
  /** Says how many files GitHub lists at most. */
  readonly cap: string;
  /** The cap is known to be reached before any page is read. */
  readonly isCapped?: boolean;
  readonly filesOn: (page: number) => Promise<Page<ChangedFile>>;
}

export interface ChangeRequest {
  readonly view: DiffView['view'];
  readonly path?: string | undefined;
  readonly page?: string | undefined;
  readonly offset?: number | undefined;
}

export interface ChangeView extends Pick<DiffView, 'view' | 'files' | 'more'> {
  readonly heading: string;
  /** Only the first result has it. */
  readonly log: string;
  readonly is_log_cut: boolean;
  readonly cap: string | undefined;
}

export async function viewChange(
  change: Change,
  request: ChangeRequest,
  budget: number,
): Promise<ChangeView> {
  const { view, path, page } = request;
  const stretch = await nextStretch(request, change.filesOn);
  const isFound = stretch.files.some(({ file }) => file.path === path);
  const cap = stretch.is_capped || (change.isCapped && !isFound) ? change.cap : undefined;
  if (stretch.files.length === 0 && path && page === undefined) {
    const message = `Nothing changes at "${shownPath(path)}". Paths are case-sensitive: list them with view="files".`;
    throw new Refusal(404, joined(' ', message, cap));
  }

  const log = page === undefined ? excerpt(change.log, 0, Math.floor(budget * LOG_SHARE)) : '';
  const is_log_cut = page === undefined && (log !== change.log || change.isLogCut === true);
  const offset = view === 'diff' ? (request.offset ?? 0) : 0;
  const header = headerAt(stretch.files[0]?.file.patch ?? '', offset);
  return fitted<ChangeView>(budget, renderChange, (size) => {
    const { files, more } = take(stretch, { view, offset, header }, size);
    return {
      ...{ ...change.facts, view, heading: change.heading, log, is_log_cut, cap, files },
      more: more && { ...more, next: { ...change.pin, ...more.next } },
    };
  });
}

export function renderChange({ view, heading, log, is_log_cut, cap, files, more }: ChangeView): string {
  return lines(
    heading,
    log && untrusted(log.trimEnd()),
    is_log_cut && 'That is only a part: view="log" gives all.',
    files.length === 0 ? 'No files.' : `${counted(files.length, 'file')}${more ? ' shown' : ''}:`,
    files.length > 0 && untrusted(files.map(view === 'diff' ? withPatch : fileLine).join('\n')),
    cap,
    renderMore(more),
  );
}
