/** A gist as the model reads it: its files in order and unchanged, as far as they fit. */
import { excerpt, fitted, renderMore, type More } from '../results/budget.ts';
import { clipped, counted, firstLine, joined, lines, untrusted } from '../results/text.ts';
import type { Gist, GistFile } from './fetch-gist.ts';

const INDEX_SHARE = 1 / 5;

interface FilePart extends Pick<GistFile, 'name' | 'size' | 'text'> {
  readonly offset: number;
  /** GitHub serves no more of it. */
  readonly is_cut_by_github: boolean;
}

export interface GistView extends Omit<Gist, 'files'> {
  readonly total_files: number;
  /** The names of the files, when not all of them are shown. */
  readonly index: string | undefined;
  readonly files: readonly FilePart[];
  readonly more: More | undefined;
}

/** `wanted` runs from the first file that was asked for, and `offset` is within that one. */
export function viewGist(gist: Gist, wanted: readonly GistFile[], offset: number, budget: number): GistView {
  const isStart = offset === 0 && wanted.length === gist.files.length;
  const index = clipped(gist.files.map(({ name }) => name).join(', '), Math.floor(budget * INDEX_SHARE));
  return fitted<GistView>(budget, renderGist, (size) => {
    const { files, more } = takeFiles(wanted, offset, size);
    return {
      ...gist,
      files,
      more,
      total_files: gist.files.length,
      index: isStart && more ? index : undefined,
    };
  });
}

/** A file is split only when it comes first; any other waits whole for the next call. */
function takeFiles(
  [first, ...others]: readonly GistFile[],
  offset: number,
  size: number,
): Pick<GistView, 'files' | 'more'> {
  if (first === undefined) return { files: [], more: undefined };
  const text = first.text && excerpt(first.text, offset, size);
  const end = offset + (text?.length ?? 0);
  const isSplit = end < (first.text?.length ?? 0);
  const files = [
    { name: first.name, size: first.size, text, offset, is_cut_by_github: first.isTruncated && !isSplit },
  ];
  if (isSplit) {
    const left_out = joined(
      ' and ',
      'the rest of this file',
      others.length > 0 && counted(others.length, 'more file'),
    );
    return { files, more: { left_out, next: { file: first.name, offset: end } } };
  }

  let room = size - (text?.length ?? 0);
  for (const [index, file] of others.entries()) {
    room -= file.name.length + (file.text?.length ?? 0);
    if (room < 0 || file.isTruncated) {
      const left_out = counted(others.length - index, 'more file');
      return { files, more: { left_out, next: { file: file.name, offset: 0 } } };
    }
    files.push({ name: file.name, size: file.size, text: file.text, offset: 0, is_cut_by_github: false });
  }
  return { files, more: undefined };
}

export function renderGist(view: GistView): string {
  const about = lines(firstLine(view.description, 256), view.index && `Files: ${view.index}`);
  return lines(
    joined(
      ', ',
      `Gist ${view.id}`,
      view.isPublic !== undefined && (view.isPublic ? 'public' : 'secret'),
      view.owner && `by ${view.owner}`,
      counted(view.total_files, 'file'),
    ),
    view.hasMoreFiles && 'It has more files, which GitHub serves only to git.',
    about && untrusted(about),
    ...view.files.map(renderFile),
    renderMore(view.more),
  );
}

function renderFile({ name, size, text, offset, is_cut_by_github }: FilePart): string {
  return lines(
    joined(
      ', ',
      `File ${JSON.stringify(name)}`,
      counted(size, 'byte'),
      offset > 0 && 'continued',
      text === undefined && 'binary',
    ),
    text && untrusted(text),
    is_cut_by_github && 'The file goes on, but GitHub serves the rest only to git.',
  );
}
