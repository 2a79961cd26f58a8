/** The conversation of an issue or a pull request by REST, which needs no token and can start at any comment. */
import { safeMessage } from '@dsh-tack/credentials';
import type { GitHub } from '../api/connector.ts';
import type { IssueAddress } from './fetch-issue.ts';
import { postOfRest, type Post } from './posts.ts';
import { isFirstRead, NEWEST_COMMENTS, type Thread, type ThreadRange } from './thread.ts';

export interface Conversation extends IssueAddress {
  readonly description: Post;
  readonly total_comments: number;
}

export async function restThread(
  conversation: Conversation,
  range: ThreadRange,
  github: GitHub,
): Promise<Thread & { readonly warning?: string }> {
  const { description, total_comments } = conversation;
  const { from_comment = 0 } = range;
  if (from_comment > 0) {
    const page = await pageWith(from_comment, conversation, github);
    return { posts: page.filter(({ position }) => position >= from_comment), newest: [], total_comments };
  }

  try {
    const hasLastPage = isFirstRead(range) && total_comments > github.settings.maxPerPage;
    const [first, last] = await Promise.all([
      pageWith(1, conversation, github),
      hasLastPage ? pageWith(total_comments, conversation, github) : undefined,
    ]);
    const newest = isFirstRead(range) ? (last ?? first).slice(-NEWEST_COMMENTS) : [];
    return { posts: [description, ...first], newest, total_comments };
  } catch (error) {
    // The description is worth having even when the comments cannot be read.
    const warning = `The comments could not be read. ${safeMessage(error)}`;
    return { posts: [description], newest: [], total_comments, warning };
  }
}

async function pageWith(position: number, conversation: Conversation, github: GitHub): Promise<Post[]> {
  const { owner, repo, issue_number, total_comments } = conversation;
  if (position > total_comments) return [];
  const per_page = github.settings.maxPerPage;
  const page = Math.ceil(position / per_page);
  const { data } = await github.rest('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', {
    owner,
    repo,
    issue_number,
    per_page,
    page,
  });
  return data.map((comment, index) => postOfRest(comment, (page - 1) * per_page + index + 1));
}
