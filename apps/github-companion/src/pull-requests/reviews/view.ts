/** What people have written on a pull request: its conversation, its reviews, or its threads on lines. */
import type { GitHub } from '../../api/connector.ts';
import { graphOrRest } from '../../api/graph-or-rest.ts';
import { postOfRest, renderPost, type Post } from '../../issues/posts.ts';
import { restThread } from '../../issues/rest-thread.ts';
import { takeThread, type Thread, type ThreadPart, type ThreadRange } from '../../issues/thread.ts';
import { fitted, renderMore } from '../../results/budget.ts';
import { listedInBrief } from '../../results/outcomes.ts';
import { counted, joined, lines, shortSha } from '../../results/text.ts';
import { fetchPull, pullName, type PullAddress } from '../address.ts';
import { isWithin } from '../diff/files.ts';
import { publishedReviews, standing, verdictWord } from './reviews.ts';
import { placeOf, queryThreads, restThreads, type ReviewThread } from './threads.ts';

const TOO_MANY = 'Only the first 1,000 were read.';

interface PostsRequest extends PullAddress, ThreadRange {
  readonly view: 'comments' | 'reviews' | 'threads' | 'resolved_threads';
  readonly path?: string | undefined;
}

export interface PostsView extends ThreadPart {
  readonly view: PostsRequest['view'];
  readonly heading: string;
}

interface Reading {
  readonly summary: string;
  readonly note: string | false | undefined;
  readonly thread: Thread;
}

const READERS = { comments: conversation, reviews, threads, resolved_threads: threads };

export async function readPosts(request: PostsRequest, github: GitHub): Promise<PostsView> {
  const { view } = request;
  const { summary, note, thread } = await READERS[view](request, github);
  const heading = lines(`Pull request ${pullName(request)}: ${summary}`, note);
  return fitted(github.settings.maxResultChars, renderPosts, (size) => {
    const { posts, more } = takeThread(thread, request, size);
    // The call before may have been for the overview, which has no view.
    return { view, heading, posts, more: more && { ...more, next: { view, ...more.next } } };
  });
}

export function renderPosts({ heading, posts, more }: PostsView): string {
  return lines(heading, ...posts.map(renderPost), renderMore(more));
}

async function conversation(request: PostsRequest, github: GitHub): Promise<Reading> {
  const { owner, repo, pull_number: issue_number } = request;
  const pull = await fetchPull(request, github);
  const start = {
    owner,
    repo,
    issue_number,
    description: postOfRest(pull, 0),
    total_comments: pull.comments,
  };
  const thread = await restThread(start, request, github);
  return { summary: counted(pull.comments, 'comment'), note: thread.warning, thread };
}

async function reviews(request: PostsRequest, github: GitHub): Promise<Reading> {
  const { reviews, isWhole } = await publishedReviews(request, github);
  // GitHub wraps every comment on a line in a review, which then says nothing itself.
  const posts = reviews
    .filter(({ state, body }) => state !== 'COMMENTED' || body !== '')
    .map((review) => ({
      ...review,
      note: joined(', ', verdictWord(review), review.sha && `at ${shortSha(review.sha)}`),
    }));
  const objectors = standing(reviews).filter(({ state }) => state === 'CHANGES_REQUESTED');
  const objections = listedInBrief(
    'Changes are still requested in',
    objectors.map(({ position }) => `comment ${position}`),
  );
  return {
    summary: counted(posts.length, 'review'),
    note: lines(objections, !isWhole && TOO_MANY),
    thread: onwards(posts, request),
  };
}

/** Comments are numbered across all threads, so that resolving one does not make a continuation skip another. */
async function threads(request: PostsRequest, github: GitHub): Promise<Reading> {
  const { threads, isWhole } = await graphOrRest(
    github,
    () => queryThreads(request, 100, github),
    () => restThreads(request, github),
  );
  const isResolutionKnown = threads.every(({ is_resolved }) => is_resolved !== undefined);
  const isResolved = request.view === 'resolved_threads';
  const isWanted = ({ path, is_resolved = isResolved }: ReviewThread): boolean =>
    is_resolved === isResolved && isWithin(path, request.path);
  const posts = threads
    .flatMap((thread) => postsOf(thread).map((post) => ({ post, thread })))
    .flatMap(({ post, thread }, index) => (isWanted(thread) ? { ...post, position: index + 1 } : []));
  const kind = joined(' ', isResolutionKnown && (isResolved ? 'resolved' : 'unresolved'), 'thread');
  return {
    summary: `${counted(threads.filter(isWanted).length, kind)} of ${threads.length}`,
    note: lines(
      !isResolutionKnown &&
        `Without ${github.token ? 'GraphQL' : 'a token'}, GitHub does not say which are resolved.`,
      !isWhole && TOO_MANY,
    ),
    thread: onwards(posts, request),
  };
}

function postsOf(thread: ReviewThread): Post[] {
  const { id, code, comments, total_comments } = thread;
  const opening = joined(
    '; ',
    id ? `opens thread_id ${id}` : 'opens a thread',
    total_comments > comments.length &&
      `only its first ${comments.length} of ${total_comments} comments are read`,
  );
  return comments.map((post, index) =>
    index > 0
      ? { ...post, note: joined(' ', 'reply', id && `in ${id}`) }
      : { ...post, note: opening, body: `${lines(placeOf(thread), code)}\n\n${post.body}` },
  );
}

function onwards(posts: readonly Post[], { from_comment = 0 }: ThreadRange): Thread {
  const total_comments = posts.at(-1)?.position ?? 0;
  return { posts: posts.filter(({ position }) => position >= from_comment), newest: [], total_comments };
}
