/** Discussions, which only GraphQL serves. */
import { requirePermission, requireUser } from '../access.ts';
import type { Resolver } from '../area.ts';
import { Refused, type Call } from '../exchange.ts';
import { actorNode, nodeIdOf, nodeNamed } from '../graphql/base.ts';
import { associationOf, type CommentSeed } from '../issues/state.ts';
import { timestamp } from '../shapes.ts';
import { canPush, LONG_AGO, type Repository } from '../world.ts';
import { discussionsOf, type Discussion, type DiscussionComment } from './state.ts';

const CATEGORIES = [
  { id: 'DIC_general', name: 'General', slug: 'general', isAnswerable: false },
  { id: 'DIC_questions', name: 'Q&A', slug: 'q-a', isAnswerable: true },
];

interface Placed {
  readonly repository: Repository;
  readonly thread: Discussion;
  readonly url: string;
  readonly comment?: DiscussionComment;
  /** The discussion of a comment, or the comment of a reply. */
  readonly above?: Placed;
}

type Input<Key extends string> = Readonly<Record<'input', Readonly<Record<Key, string>>>>;

export const discussionResolvers: Readonly<Record<string, Resolver>> = {
  'Repository.hasDiscussionsEnabled': ({ seed }: Repository) => seed.discussions !== undefined,
  'Repository.discussionCategories': ({ seed }: Repository) => (seed.discussions ? CATEGORIES : []),
  'Repository.discussions'(
    repository: Repository,
    args: { categoryId: string | null; answered: boolean | null },
    call,
  ) {
    return discussionsOf(repository)
      .filter((thread) => args.categoryId === null || categoryOf(thread)?.id === args.categoryId)
      .filter((thread) => args.answered === null || isAnswered(thread) === args.answered)
      .map((thread) => discussionNode(call, repository, thread))
      .reverse();
  },
  'Repository.discussion'(repository: Repository, { number }: { number: number }, call) {
    const thread = discussionsOf(repository)[number - 1];
    if (thread) return discussionNode(call, repository, thread);
    throw new Refused(404, `Could not resolve to a Discussion with the number of ${number}.`);
  },
  'Discussion.comments': (above: Placed, _args, call) =>
    (above.thread.comments ?? []).map((comment, index) => commentNode(call, above, comment, index)),
  'DiscussionComment.replies': (above: Placed, _args, call) =>
    (above.comment?.replies ?? []).map((reply, index) => commentNode(call, above, reply, index)),
  'DiscussionComment.replyTo': ({ above }: Placed) => (above?.comment ? above : null),
  'DiscussionComment.discussion': ({ repository, thread }: Placed, _args, call) =>
    discussionNode(call, repository, thread),

  'Mutation.createDiscussion'(
    _root,
    { input }: Input<'repositoryId' | 'categoryId' | 'title' | 'body'>,
    call,
  ) {
    const repository = nodeNamed(call, input.repositoryId) as Repository;
    const category = CATEGORIES.find(({ id }) => id === input.categoryId)?.name;
    if (category === undefined) throw new Refused(404, 'Could not resolve to a category.');
    const thread = { ...written(call, repository, input.body), title: input.title, category };
    discussionsOf(repository).push(thread);
    return { discussion: discussionNode(call, repository, thread) };
  },
  'Mutation.addDiscussionComment'(
    _root,
    { input }: { input: { discussionId: string; body: string; replyToId?: string } },
    call,
  ) {
    const above = nodeNamed(call, input.replyToId ?? input.discussionId) as Placed;
    const { repository, thread, comment: parent } = above;
    if (above.above?.comment)
      throw new Refused(422, 'Parent comment is already in a thread, cannot reply to it');
    if (thread.locked && !canPush(repository, call.caller?.login))
      throw new Refused(403, 'The discussion is locked.');
    const comment = written(call, repository, input.body);
    const list = parent ? (parent.replies ??= []) : (thread.comments ??= []);
    return { comment: commentNode(call, above, comment, list.push(comment) - 1) };
  },
  'Mutation.markDiscussionCommentAsAnswer'(_root, { input }: Input<'id'>, call) {
    const { repository, thread, comment } = nodeNamed(call, input.id) as Placed;
    requirePermission(call, repository, 'discussions', 'write');
    if (!categoryOf(thread)?.isAnswerable) throw new Refused(422, 'The category does not support answers.');
    if (!canPush(repository, call.caller?.login) && thread.author !== call.caller?.login)
      throw new Refused(403, 'You do not have permission to mark the answer.');
    for (const each of allComments(thread)) each.isAnswer = each === comment;
    return { discussion: discussionNode(call, repository, thread) };
  },
};

function written(call: Call, repository: Repository, body: string): CommentSeed {
  requirePermission(call, repository, 'discussions', 'write');
  if (body.trim() === '') throw new Refused(422, "Body can't be blank");
  return { author: requireUser(call), body, createdAt: call.world.now() };
}

function categoryOf({ category }: Discussion): (typeof CATEGORIES)[number] | undefined {
  return CATEGORIES.find(({ name }) => name === category);
}

function allComments({ comments = [] }: Discussion): DiscussionComment[] {
  return comments.flatMap((comment) => [comment, ...(comment.replies ?? [])]);
}

function isAnswered(thread: Discussion): boolean {
  return allComments(thread).some(({ isAnswer }) => isAnswer);
}

function discussionNode(call: Call, repository: Repository, thread: Discussion): object {
  requirePermission(call, repository, 'discussions', 'read');
  const number = discussionsOf(repository).indexOf(thread) + 1;
  const url = `${call.world.urls.web}/${repository.fullName}/discussions/${number}`;
  const own = { ...thread, number, category: categoryOf(thread), isAnswered: isAnswered(thread) };
  return postNode(call, 'Discussion', { ...own, repository, thread, url }, thread);
}

function commentNode(call: Call, above: Placed, comment: DiscussionComment, index: number): object {
  const { repository, thread } = above;
  const url = `${above.url}${above.comment ? '' : '#discussioncomment'}-${index}`;
  const own = { isAnswer: comment.isAnswer, minimizedReason: comment.hiddenAs };
  return postNode(call, 'DiscussionComment', { ...own, repository, thread, url, comment, above }, comment);
}

function postNode({ world, caller }: Call, __typename: string, placed: Placed, post: CommentSeed): object {
  const node = {
    ...{ ...placed, __typename, id: '', body: post.body },
    author: actorNode(world, post.author),
    authorAssociation: associationOf(placed.repository, post.author),
    createdAt: timestamp(post.createdAt ?? LONG_AGO),
    viewerDidAuthor: post.author === caller?.login,
  };
  node.id = nodeIdOf(world, __typename, placed.url, node);
  return node;
}
