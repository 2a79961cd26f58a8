/** An issue's description and comments as the model sees them: unchanged, in order, and within the budget. */
import { excerpt, fitted, renderMore, type More } from '../results/budget.ts';
import { counted, joined, lines, listed, untrusted } from '../results/text.ts';
import { fullName } from '../tools/arguments.ts';
import type { IssueSummary } from './summary.ts';

export interface Post {
  /** 0 is the description, and comments count from 1. */
  readonly position: number;
  readonly author: string;
  /** The author's standing in the repository, such as `MEMBER`. */
  readonly association: string | undefined;
  readonly created_at: string;
  readonly body: string;
  /** The characters of the body that come before this part of it. */
  readonly offset: number;
}

export interface Thread {
  readonly issue: IssueSummary;
  readonly posts: readonly Post[];
  /** Whether GitHub has comments after these. */
  readonly goesOn: boolean;
  readonly warning?: string;
}

export interface ThreadView extends IssueSummary {
  readonly posts: readonly Post[];
  readonly more: More | undefined;
  readonly warning: string | undefined;
}

/** `offset` is the number of characters to skip in the first post. */
export function viewThread(thread: Thread, offset: number, budget: number): ThreadView {
  const { issue, warning } = thread;
  return fitted(budget, renderThread, (size) => ({ ...issue, warning, ...take(thread, offset, size) }));
}

/** A post is split only when it comes first; any other waits whole for the next call. */
function take(
  { issue, posts, goesOn }: Thread,
  offset: number,
  size: number,
): Pick<ThreadView, 'posts' | 'more'> {
  const [first, ...others] = posts;
  if (first === undefined) return { posts: [], more: undefined };

  const body = excerpt(first.body, offset, size);
  const shown = [{ ...first, body, offset }];
  if (offset + body.length < first.body.length) {
    return { posts: shown, more: moreFrom(first.position, offset + body.length, issue) };
  }

  let room = size - body.length;
  for (const post of others) {
    // An empty post takes room too.
    room -= post.body.length + 1;
    if (room < 0) break;
    shown.push(post);
  }
  const isCut = goesOn || shown.length < posts.length;
  return { posts: shown, more: isCut ? moreFrom(first.position + shown.length, 0, issue) : undefined };
}

function moreFrom(position: number, offset: number, { total_comments }: IssueSummary): More {
  const nextWhole = offset > 0 ? position + 1 : position;
  const rest = offset > 0 && `the rest of ${position === 0 ? 'the description' : `comment ${position}`}`;
  const later =
    nextWhole <= total_comments && `comments ${nextWhole}-${total_comments}, which may change the picture`;
  return {
    left_out: joined(' and ', rest, later) || 'newer comments',
    next: { from_comment: position, offset },
  };
}

export function renderThread(view: ThreadView): string {
  const [first] = view.posts;
  const isContinuation = first !== undefined && (first.position > 0 || first.offset > 0);
  const heading = lines(
    `Title: ${view.title}`,
    listed('Labels', view.labels),
    listed('Assignees', view.assignees),
    view.milestone && `Milestone: ${view.milestone}`,
  );
  return lines(
    joined(
      ', ',
      `${view.is_pull_request ? 'Pull request' : 'Issue'} ${fullName(view)}#${view.number}`,
      joined(' ', view.state, view.state_reason && `(${view.state_reason})`),
      view.locked && 'locked',
      counted(view.total_comments, 'comment'),
    ),
    view.url,
    !isContinuation && untrusted(heading),
    ...view.posts.map(renderPost),
    view.warning && `Warning: ${view.warning}`,
    renderMore(view.more),
  );
}

function renderPost({ position, author, association, created_at, body, offset }: Post): string {
  const heading = joined(
    ' ',
    position === 0 ? 'Opened' : `Comment ${position}`,
    `by ${author}`,
    association !== 'NONE' && association && `(${association.toLowerCase()})`,
    `on ${created_at.slice(0, 10)}`,
    offset > 0 && '(continued)',
  );
  if (body === '') return `${heading}, with ${offset > 0 ? 'no more' : 'no'} text`;
  return lines(heading, untrusted(body));
}
