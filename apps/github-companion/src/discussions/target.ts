/** Finds the discussion that a write is for, and the comment in it. */
import type { GitHub } from '../api/connector.ts';
import { fromGitHub, Refusal } from '../api/errors.ts';
import type { ActorNode } from '../issues/posts.ts';
import { fullName } from '../tools/arguments.ts';
import type { DiscussionAddress } from './discussion-query.ts';

const TARGET = `query($owner: String!, $repo: String!, $discussion_number: Int!, $id: ID!, $hasId: Boolean!) {
  repository(owner: $owner, name: $repo) { nameWithOwner
    discussion(number: $discussion_number) { id title category { isAnswerable } }
  }
  node(id: $id) @include(if: $hasId) {
    ... on DiscussionComment { id body author { __typename login } replyTo { id } discussion { id } }
  }
}`;

interface Discussion {
  readonly id: string;
  readonly title: string;
  readonly category: { readonly isAnswerable: boolean };
}

interface Comment {
  readonly id: string;
  readonly body: string;
  readonly author: ActorNode | null;
  readonly replyTo: { readonly id: string } | null;
  readonly discussion?: { readonly id: string } | null;
}

export interface Target {
  readonly discussion: Discussion;
  readonly comment: Comment | undefined;
}

/** An id can be of any repository, so it counts only if it is in the discussion that was named. */
export async function findTarget(
  address: DiscussionAddress,
  id: string | undefined,
  { query }: GitHub,
): Promise<Target> {
  const { data } = await query<{ repository: { discussion: Discussion }; node?: Comment | null }>(
    TARGET,
    { ...address, id: id ?? '', hasId: id !== undefined },
    ({ path, type }) => path?.[0] === 'node' && type === 'NOT_FOUND',
  );
  const { discussion } = fromGitHub(data, 'repository').repository;
  if (id === undefined) return { discussion, comment: undefined };
  if (data.node?.discussion?.id === discussion.id) return { discussion, comment: data.node };
  throw new Refusal(
    404,
    `Discussion ${fullName(address)}#${address.discussion_number} has no comment with the id ${id}. Give the id that github_get_discussion shows, and not the comment's number.`,
  );
}
