/** A description and its comments as the model sees them: unchanged, in order, and within the budget. */
import { excerpt, type More } from '../results/budget.ts';
import { joined } from '../results/text.ts';
import { integerField } from '../tools/arguments.ts';
import type { Post } from './posts.ts';

/** About what the heading and the marks around one post take. */
const POST_OVERHEAD = 70;
const NEWEST_SHARE = 1 / 3;
export const NEWEST_COMMENTS = 5;

export const threadFields = {
  from_comment: integerField(0).optional(),
  to_comment: integerField(0).optional(),
  offset: integerField(0).optional(),
};

export interface ThreadRange {
  readonly from_comment?: number | undefined;
  readonly to_comment?: number | undefined;
  /** The characters to skip in the first post. */
  readonly offset?: number | undefined;
}

export interface Thread {
  /** From the first that was asked for, with no gap but those that a filter leaves. */
  readonly posts: readonly Post[];
  /** The end of the thread, which a cut must not hide. It may overlap `posts`. A continuation has none. */
  readonly newest: readonly Post[];
  readonly total_comments: number;
}

export interface ThreadPart {
  readonly posts: readonly Post[];
  readonly more: More | undefined;
}

export function isFirstRead({ from_comment = 0, offset = 0, to_comment }: ThreadRange): boolean {
  return from_comment === 0 && offset === 0 && to_comment === undefined;
}

/** About `size` characters of a thread, for `fitted`. */
export function takeThread(thread: Thread, range: ThreadRange, size: number): ThreadPart {
  const { offset = 0, to_comment = Infinity } = range;
  const last = Math.min(to_comment, thread.total_comments);
  const whole = takeRun(thread, { offset, last }, size);
  if (whole.more === undefined || last < thread.total_comments) return whole;

  const newest = takeNewest(thread.newest, Math.floor(size * NEWEST_SHARE));
  const firstWhole = newest.find((post) => !post.is_preview)?.position ?? last + 1;
  const start = takeRun(thread, { offset, last: firstWhole - 1 }, Math.max(1, size - costOf(newest)));
  const reached = start.posts.at(-1)?.position ?? 0;
  return {
    posts: [...start.posts, ...newest.filter(({ position }) => position > reached)],
    more: start.more,
  };
}

/** A post is split only when it comes first; any other waits whole for the next call. */
function takeRun(
  thread: Thread,
  { offset, last }: Record<'offset' | 'last', number>,
  size: number,
): ThreadPart {
  const [first, ...others] = thread.posts.filter(({ position }) => position <= last);
  if (first === undefined) return { posts: [], more: undefined };

  const body = excerpt(first.body, offset, size);
  const posts = [{ ...first, body, offset }];
  if (offset + body.length < first.body.length) {
    return { posts, more: moreFrom(first.position, offset + body.length, last, thread) };
  }
  let room = size - body.length;
  for (const post of others) {
    room -= costOf([post]);
    if (room < 0) break;
    posts.push(post);
  }
  const next = (posts.at(-1) ?? first).position + 1;
  return { posts, more: next <= last ? moreFrom(next, 0, last, thread) : undefined };
}

/** Whole comments from the end, or else the opening of the last one. */
function takeNewest(newest: readonly Post[], room: number): readonly Post[] {
  const start = newest.findIndex((_, index) => costOf(newest.slice(index)) <= room);
  if (start >= 0) return newest.slice(start);
  if (room <= POST_OVERHEAD) return [];
  return newest
    .slice(-1)
    .map((post) => ({ ...post, body: excerpt(post.body, 0, room - POST_OVERHEAD), is_preview: true }));
}

function costOf(posts: readonly Post[]): number {
  return posts.reduce((cost, { body }) => cost + body.length + POST_OVERHEAD, 0);
}

function moreFrom(position: number, offset: number, last: number, { total_comments }: Thread): More {
  const nextWhole = offset > 0 ? position + 1 : position;
  const rest = offset > 0 && `the rest of ${position === 0 ? 'the description' : `comment ${position}`}`;
  const later = nextWhole === last ? `comment ${last}` : nextWhole < last && `comments ${nextWhole}-${last}`;
  return {
    left_out: joined(' and ', rest, later),
    next: { from_comment: position, offset, ...(last < total_comments && { to_comment: last }) },
  };
}
