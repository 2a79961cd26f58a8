/** A directory as the model sees it: one entry a line, within the budget. */
import type { Schemas } from '../api/schemas.ts';
import { fitted, renderMore, type More } from '../results/budget.ts';
import { counted, lines, untrusted } from '../results/text.ts';

/** GitHub cuts a listing here and does not say that it did. */
const MAX_LISTED = 1000;

type Item = Schemas['content-directory'][number];
type Listed = Pick<Item, 'name' | 'type' | 'size'>;

export interface DirectoryView {
  readonly type: 'directory';
  readonly path: string;
  readonly total_entries: number;
  readonly may_have_more: boolean;
  readonly entries: readonly Listed[];
  readonly more: More | undefined;
}

export function viewDirectory(
  path: string,
  items: readonly Item[],
  offset: number,
  budget: number,
): DirectoryView {
  const entries = items.slice(offset).map(listed);
  return fitted(budget, renderDirectory, (size): DirectoryView => {
    const left = entries.length - size;
    return {
      type: 'directory',
      path,
      total_entries: items.length,
      may_have_more: items.length >= MAX_LISTED,
      entries: entries.slice(0, size),
      more:
        left > 0
          ? { left_out: counted(left, 'entry', 'entries'), next: { offset: offset + size } }
          : undefined,
    };
  });
}

export function renderDirectory(view: DirectoryView): string {
  return lines(
    `Directory ${view.path}/, ${counted(view.total_entries, 'entry', 'entries')}`,
    view.may_have_more &&
      `GitHub lists at most ${MAX_LISTED}, so there may be others. github_get_file_tree lists them all.`,
    untrusted(lines(...view.entries.map(renderEntry))),
    renderMore(view.more),
  );
}

/** A listing gives a submodule the type `file`, but nothing to download. */
function listed({ name, type, size, download_url }: Item): Listed {
  return { name, type: type === 'file' && size === 0 && download_url === null ? 'submodule' : type, size };
}

function renderEntry({ name, type, size }: Listed): string {
  if (type === 'dir') return `${name}/`;
  return `${name} (${type === 'file' ? `${size} B` : type})`;
}
