/** Reads a discussion as one thread, each comment followed by its replies, and no further than a call needs. */
import type { GitHub } from '../api/connector.ts';
import { postOfNode, type Post } from '../issues/posts.ts';
import { isFirstRead, NEWEST_COMMENTS, type Thread, type ThreadRange } from '../issues/thread.ts';
import { nodesOf } from '../results/paging.ts';
import { joined } from '../results/text.ts';
import { allReplies, queryDiscussion } from './discussion-query.ts';
import type { DiscussionAddress, DiscussionNode, ReplyNode } from './discussion-query.ts';

export interface DiscussionReading {
  readonly discussion: DiscussionNode;
  /** Its total leaves out the replies to comments that were not read. */
  readonly thread: Thread;
  /** A continuation has none. */
  readonly answer: Post | undefined;
}

export async function readDiscussion(
  address: DiscussionAddress,
  range: ThreadRange,
  github: GitHub,
): Promise<DiscussionReading> {
  const { from_comment = 0, offset = 0 } = range;
  const discussion = await queryDiscussion(address, null, github);
  const posts = [postOfNode(discussion, 0)];
  let answer: Post | undefined;
  let { comments } = discussion;
  let unread = comments.totalCount;

  for (;;) {
    for (const comment of nodesOf(comments)) {
      const parent = posts.length;
      for (const node of [comment, ...(await allReplies(comment, github))]) {
        posts.push(postOf(node, posts.length, parent));
        if (node.isAnswer && isFirstRead(range)) answer = posts.at(-1);
      }
      unread -= 1;
    }
    const { hasNextPage, endCursor } = comments.pageInfo;
    if (!hasNextPage || endCursor === null) unread = 0;
    const readChars = posts.slice(from_comment).reduce((sum, { body }) => sum + body.length, -offset);
    const seeksAnswer = isFirstRead(range) && discussion.isAnswered === true && answer === undefined;
    if (unread <= 0 || (readChars > github.settings.maxResultChars && !seeksAnswer)) break;
    ({ comments } = await queryDiscussion(address, endCursor, github));
  }

  const newest = isFirstRead(range) && unread <= 0 ? posts.slice(1).slice(-NEWEST_COMMENTS) : [];
  const total_comments = posts.length - 1 + Math.max(0, unread);
  return { discussion, answer, thread: { posts: posts.slice(from_comment), newest, total_comments } };
}

function postOf(node: ReplyNode, position: number, parent: number): Post {
  const post = postOfNode(node, position);
  const reply = position > parent && `reply to ${parent}`;
  return {
    ...post,
    note: joined(', ', node.isAnswer && 'the chosen answer', reply, post.note, `id ${node.id}`),
  };
}
