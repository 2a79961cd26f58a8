/** A discussion as the model reads it. However long the thread, its first part holds the chosen answer. */
import { renderPost, type Post } from '../issues/posts.ts';
import { takeThread, type ThreadPart, type ThreadRange } from '../issues/thread.ts';
import { excerpt, fitted, renderMore } from '../results/budget.ts';
import { joined, lines, untrusted } from '../results/text.ts';
import { fullName } from '../tools/arguments.ts';
import type { DiscussionAddress } from './discussion-query.ts';
import type { DiscussionReading } from './read-discussion.ts';

const ANSWER_SHARE = 1 / 2;

export interface DiscussionView extends DiscussionAddress, ThreadPart {
  readonly title: string;
  readonly url: string;
  readonly category: string;
  readonly closed: boolean;
  readonly locked: boolean;
  readonly answered: boolean;
  /** Given out of turn, when `posts` does not hold it whole. */
  readonly answer: Post | undefined;
}

export function viewDiscussion(
  address: DiscussionAddress,
  { discussion, thread, answer }: DiscussionReading,
  range: ThreadRange,
  budget: number,
): DiscussionView {
  const { title, url, closed, locked, category, isAnswered } = discussion;
  const facts = { ...address, title, url, closed, locked, category: category.name, answered: !!isAnswered };
  return fitted<DiscussionView>(budget, renderDiscussion, (size) => {
    const part = takeThread(thread, range, size);
    if (answer === undefined || holds(part, answer)) return { ...facts, ...part, answer: undefined };

    const body = excerpt(answer.body, 0, Math.ceil(size * ANSWER_SHARE));
    return {
      ...facts,
      ...takeThread({ ...thread, newest: [] }, range, Math.max(1, size - body.length)),
      answer: { ...answer, body, ...(body !== answer.body && { is_preview: true }) },
    };
  });
}

function holds({ posts }: ThreadPart, answer: Post): boolean {
  return posts.some(({ position, body }) => position === answer.position && body === answer.body);
}

export function renderDiscussion(view: DiscussionView): string {
  return lines(
    joined(
      ', ',
      `Discussion ${fullName(view)}#${view.discussion_number}`,
      view.closed ? 'closed' : 'open',
      view.answered && 'answered',
      view.locked && 'locked',
    ),
    view.url,
    untrusted(`Title: ${view.title}\nCategory: ${view.category}`),
    view.answer && renderPost(view.answer),
    ...view.posts.map(renderPost),
    renderMore(view.more),
  );
}
