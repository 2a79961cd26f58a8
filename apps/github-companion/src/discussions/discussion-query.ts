/** Asks for a discussion with one page of its comments, and for the replies that did not come with them. */
import type { GitHub } from '../api/connector.ts';
import { fromGitHub } from '../api/errors.ts';
import { POST_SELECTION, type PostNode } from '../issues/posts.ts';
import { nodesOf, type Connection } from '../results/paging.ts';
import { integerField, repositoryFields, type Repository } from '../tools/arguments.ts';

export const discussionFields = { ...repositoryFields, discussion_number: integerField(1) };

export interface DiscussionAddress extends Repository {
  readonly discussion_number: number;
}

export interface ReplyNode extends PostNode {
  readonly id: string;
  readonly isAnswer: boolean;
}

export interface CommentNode extends ReplyNode {
  readonly replies: Connection<ReplyNode>;
}

export interface DiscussionNode extends PostNode {
  readonly title: string;
  readonly url: string;
  readonly closed: boolean;
  readonly locked: boolean;
  readonly isAnswered: boolean | null;
  readonly category: { readonly name: string };
  readonly comments: Required<Connection<CommentNode>>;
}

const REPLY = `id isAnswer minimizedReason ${POST_SELECTION}`;
const PAGE = 'pageInfo { hasNextPage endCursor }';

const DISCUSSION = `query($owner: String!, $repo: String!, $discussion_number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) { nameWithOwner
    discussion(number: $discussion_number) { title url closed locked isAnswered category { name } ${POST_SELECTION}
      comments(first: 50, after: $after) { totalCount ${PAGE}
        nodes { ${REPLY} replies(first: 30) { ${PAGE} nodes { ${REPLY} } } }
      }
    }
  }
}`;

const REPLIES = `query($id: ID!, $after: String) {
  node(id: $id) { ... on DiscussionComment { replies(first: 100, after: $after) { ${PAGE} nodes { ${REPLY} } } } }
}`;

export async function queryDiscussion(
  address: DiscussionAddress,
  after: string | null,
  { query }: GitHub,
): Promise<DiscussionNode> {
  const { data } = await query<{ repository: { discussion: DiscussionNode } }>(DISCUSSION, {
    ...address,
    after,
  });
  return fromGitHub(data, 'repository').repository.discussion;
}

export async function allReplies({ id, replies }: CommentNode, { query }: GitHub): Promise<ReplyNode[]> {
  const all = nodesOf(replies);
  for (let page = replies; page.pageInfo.hasNextPage && page.pageInfo.endCursor !== null;) {
    const { data } = await query<{ node: CommentNode }>(REPLIES, { id, after: page.pageInfo.endCursor });
    page = fromGitHub(data, 'node').node.replies;
    all.push(...nodesOf(page));
  }
  return all;
}
