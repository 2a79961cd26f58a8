/** One post of a thread, from REST or from GraphQL, and its text for the model. */
import type { Schemas } from '../api/schemas.ts';
import { day, joined, lines, untrusted } from '../results/text.ts';

/** What GitHub shows in the place of a deleted account. */
export const DELETED_USER = 'ghost';

/** Selects a `PostNode` of an issue, a pull request, a discussion, or a comment on one. */
export const POST_SELECTION = 'author { __typename login } authorAssociation createdAt body';

export interface ActorNode {
  readonly __typename?: string;
  readonly login: string;
}

export interface PostNode {
  readonly author: ActorNode | null;
  readonly authorAssociation: string;
  readonly createdAt: string;
  readonly body: string;
  readonly minimizedReason?: string | null;
}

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
  /** Only its opening, shown out of turn. The continuation gives it whole. */
  readonly is_preview?: true;
  /** Our own words beside its heading. */
  readonly note?: string | undefined;
}

/** GraphQL names a bot without the suffix that tells it from a person of the same name. */
export function loginOf(actor: ActorNode | null): string {
  return actor?.__typename === 'Bot' ? `${actor.login}[bot]` : (actor?.login ?? DELETED_USER);
}

export function postOfNode(node: PostNode, position: number): Post {
  return {
    position,
    author: loginOf(node.author),
    association: node.authorAssociation,
    created_at: node.createdAt,
    body: node.body,
    offset: 0,
    note: node.minimizedReason ? `hidden as ${node.minimizedReason.toLowerCase()}` : undefined,
  };
}

export function postOfRest(
  post: Pick<Schemas['issue'], 'user' | 'author_association' | 'created_at' | 'body'>,
  position: number,
): Post {
  return {
    position,
    author: post.user?.login ?? DELETED_USER,
    association: post.author_association,
    created_at: post.created_at,
    body: post.body ?? '',
    offset: 0,
  };
}

export function renderPost(post: Post): string {
  const { position, author, association, body, offset } = post;
  const heading = joined(
    ' ',
    position === 0 ? 'Opened' : `Comment ${position}`,
    `by ${author}`,
    association !== 'NONE' && association && `(${association.toLowerCase()})`,
    `on ${day(post.created_at)}`,
    post.note && `(${post.note})`,
    offset > 0 && '(continued)',
    post.is_preview && '(only its start)',
  );
  if (body === '') return `${heading}, with ${offset > 0 ? 'no more' : 'no'} text`;
  return lines(heading, untrusted(body));
}
