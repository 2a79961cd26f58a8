/** A file as the model sees it: its text unchanged and within the budget, or what it is if it has none. */
import { excerpt, fitted, renderMore, type More } from '../results/budget.ts';
import { counted, lines, untrusted } from '../results/text.ts';
import { blobSha, isText } from './blobs.ts';

export interface Range {
  readonly start_line?: number | undefined;
  readonly end_line?: number | undefined;
  /** Characters to skip from the start of `start_line`. */
  readonly offset?: number | undefined;
}

interface Blob {
  readonly path: string;
  readonly size: number;
  readonly sha: string;
  /** Where the bytes are, when the path is a link to them. */
  readonly link_to?: string | undefined;
}

interface TextView extends Blob {
  readonly type: 'text';
  readonly total_lines: number;
  readonly start_line: number;
  readonly end_line: number;
  readonly content: string;
  readonly more: More | undefined;
}

export type FileView =
  TextView | (Blob & { readonly type: 'binary' }) | (Blob & { readonly type: 'too-large' });

export function viewFile(
  { bytes, path, link_to }: Pick<Blob, 'path' | 'link_to'> & { readonly bytes: Buffer },
  range: Range,
  budget: number,
): FileView {
  const blob = { path, link_to, size: bytes.length, sha: blobSha(bytes) };
  if (!isText(bytes)) return { type: 'binary', ...blob };

  const text = bytes.toString();
  const starts = lineStarts(text);
  const lastLine = Math.min(range.end_line ?? Infinity, starts.length);
  const wanted = text.slice(0, starts[lastLine]);
  const from = (starts[(range.start_line ?? 1) - 1] ?? text.length) + (range.offset ?? 0);
  if (from > 0 && from >= wanted.length) {
    throw new Error(`That range holds nothing. ${path} has ${counted(starts.length, 'line')}.`);
  }

  const firstLine = starts.findLastIndex((start) => start <= from) + 1;
  return fitted(budget, renderFile, (size): FileView => {
    const content = excerpt(wanted, from, size);
    const end = from + content.length;
    const nextLine = firstLine + content.split('\n').length - 1;
    const offset = end - (starts[nextLine - 1] ?? end);
    const more = {
      left_out: `${offset > 0 ? 'the rest of ' : ''}lines ${nextLine}-${lastLine}`,
      next: { start_line: nextLine, offset },
    };
    return {
      type: 'text',
      ...blob,
      total_lines: starts.length,
      start_line: firstLine,
      end_line: content.endsWith('\n') ? nextLine - 1 : nextLine,
      content,
      more: end < wanted.length ? more : undefined,
    };
  });
}

export function renderFile(view: FileView): string {
  const name = view.link_to ? `${view.path} (a link to ${JSON.stringify(view.link_to)})` : view.path;
  const facts = `${counted(view.size, 'byte')}, sha ${view.sha}`;
  if (view.type === 'binary') return `${name} is binary, or text that is not UTF-8: ${facts}`;
  if (view.type === 'too-large') return `${name} is too large to read: ${facts}`;
  if (view.size === 0) return `${name} is empty: ${facts}`;
  return lines(
    `${name}, lines ${view.start_line}-${view.end_line} of ${view.total_lines}, ${facts}`,
    untrusted(view.content),
    renderMore(view.more),
  );
}

/** A line break at the very end starts no line. */
function lineStarts(text: string): number[] {
  const starts: number[] = [];
  for (let start = 0; start < text.length; start = text.indexOf('\n', start) + 1 || text.length)
    starts.push(start);
  return starts;
}
