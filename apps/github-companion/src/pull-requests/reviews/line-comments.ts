/** Comments on lines. GitHub refuses a whole review for one that is off the diff, and does not say which. */
import * as z from 'zod';
import type { Clients } from '../../api/clients.ts';
import { Refusal } from '../../api/errors.ts';
import { markdownField } from '../../issues/body-edits.ts';
import { clipped, joined } from '../../results/text.ts';
import { integerField, pathField } from '../../tools/arguments.ts';
import type { PullAddress } from '../address.ts';
import { filesPage, shownPath, type ChangedFile } from '../diff/files.ts';
import { rangesOf } from '../diff/hunks.ts';

export const lineCommentField = z
  .strictObject({
    path: pathField,
    line: integerField(1),
    start_line: integerField(1).optional(),
    side: z.enum(['LEFT', 'RIGHT']).optional(),
    body: markdownField.optional(),
    suggestion: markdownField.optional(),
  })
  .refine(
    ({ body, suggestion }) => Boolean(body?.trim()) || suggestion !== undefined,
    'Give a body or a suggestion',
  )
  .refine(
    ({ line, start_line = line }) => start_line <= line,
    'line is the last line, so start_line comes before it',
  )
  .refine(
    ({ side, suggestion }) => side !== 'LEFT' || suggestion === undefined,
    'A suggestion replaces lines on the RIGHT',
  );

export type LineComment = z.output<typeof lineCommentField>;

export interface SentComment {
  readonly path: string;
  readonly line: number;
  readonly side: string;
  readonly start_line?: number;
  readonly start_side?: string;
  readonly body: string;
}

export function asSent({
  path,
  line,
  start_line = line,
  side = 'RIGHT',
  body,
  suggestion,
}: LineComment): SentComment {
  return {
    ...{ path, line, side },
    ...(start_line < line && { start_line, start_side: side }),
    body: joined('\n\n', body, suggestion !== undefined && suggestionBlock(suggestion)),
  };
}

/** The fence is longer than any in the code. An empty block deletes the lines. */
function suggestionBlock(code: string): string {
  const longest = code.match(/`+/g)?.reduce((most, run) => Math.max(most, run.length), 0) ?? 0;
  const fence = '`'.repeat(Math.max(3, longest + 1));
  return `${fence}suggestion\n${code === '' || code.endsWith('\n') ? code : `${code}\n`}${fence}`;
}

export function linesOf({
  path,
  line,
  start_line = line,
}: Pick<LineComment, 'path' | 'line' | 'start_line'>): string {
  return `${shownPath(path)}:${start_line < line ? `${start_line}-` : ''}${line}`;
}

/** Says which comment is off the diff, and where it could go. Nothing, when all seem to be on it. */
export async function misplaced(
  comments: readonly LineComment[],
  address: PullAddress,
  github: Clients,
): Promise<Refusal | undefined> {
  const sought = new Set(comments.map(({ path }) => path));
  const files = new Map<string, ChangedFile>();
  for (let page = 1; files.size < sought.size; page += 1) {
    const { rows, next } = await filesPage(address, page, github);
    for (const file of rows) if (sought.has(file.path)) files.set(file.path, file);
    if (next === undefined) break;
  }
  const problems = comments.flatMap((comment) => problemOf(comment, files.get(comment.path)) ?? []);
  if (problems.length === 0) return undefined;
  const message = `Nothing was posted: ${clipped(problems.join('; '), 1200)}. Move each onto the diff, or say it in the review's body.`;
  return new Refusal(422, message, { code: 'line_not_in_diff' });
}

function problemOf(comment: LineComment, file: ChangedFile | undefined): string | undefined {
  const { path, line, start_line = line, side = 'RIGHT' } = comment;
  if (file === undefined) return `${shownPath(path)} is not changed by this pull request`;
  const ranges = rangesOf(file.patch ?? '', side);
  if (ranges.some(({ first, last }) => first <= start_line && line <= last)) return undefined;
  const shown = clipped(ranges.map(({ first, last }) => `${first}-${last}`).join(', '), 200) || 'none';
  return `${linesOf(comment)} is not within one hunk of the diff (lines on the ${side}: ${shown})`;
}
