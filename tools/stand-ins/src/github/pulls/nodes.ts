/** The parts of a pull request in GraphQL. */
import type { Call } from '../exchange.ts';
import { actorNode, nodeIdOf } from '../graphql/base.ts';
import { associationOf, type CommentSeed } from '../issues/state.ts';
import { timestamp } from '../shapes.ts';
import { commentIdOf, COPILOT_REVIEWER, hunkOf, pageOf } from './shapes.ts';
import type { Pull, ReviewSeed, ReviewThread } from './state.ts';

export interface ThreadNode {
  readonly pull: Pull;
  readonly thread: ReviewThread;
}

export function reviewNode(call: Call, pull: Pull, review: ReviewSeed): object {
  const post = postNode(call, pull, review);
  return { ...post, state: review.state, submittedAt: post.createdAt, commit: { oid: review.sha } };
}

export function threadNode(call: Call, pull: Pull, thread: ReviewThread): object {
  const { path, line, isResolved = false, isOutdated = false } = thread;
  const key = `${pageOf(call, pull)} ${pull.threads.indexOf(thread)}`;
  return {
    id: nodeIdOf(call.world, 'PullRequestReviewThread', key, { pull, thread } satisfies ThreadNode),
    ...{ path, isResolved, isOutdated, line: isOutdated ? null : line, originalLine: line },
    ...{ startLine: thread.startLine, diffSide: thread.side ?? 'RIGHT' },
    comments: thread.comments.map((comment, index) => ({
      ...postNode(call, pull, comment),
      fullDatabaseId: String(commentIdOf(pull, thread, index)),
      diffHunk: hunkOf(pull, thread),
    })),
  };
}

export function reviewerNode({ world }: Call, name: string): object | null {
  if (name === COPILOT_REVIEWER) return { __typename: 'Bot', login: name.replace('[bot]', '') };
  return name.includes('/') ? { __typename: 'Team', slug: name.split('/')[1] } : actorNode(world, name);
}

function postNode(
  { world }: Call,
  pull: Pull,
  { author, body, createdAt }: CommentSeed,
): Record<string, unknown> {
  return {
    ...{ author: actorNode(world, author), authorAssociation: associationOf(pull.repository, author), body },
    createdAt: timestamp(createdAt ?? pull.issue.createdAt),
  };
}
