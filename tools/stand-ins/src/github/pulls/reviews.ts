/** Reviews, their comments on lines, and requests for them. */
import { Refused, type Call, type Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import { canPush } from '../world.ts';
import { commitsOf, filesOf } from './comparison.ts';
import { openPull, requireAuthorOrPush } from './opening.ts';
import { commentIdOf, COPILOT_REVIEWER, pullShape, reviewCommentShape, reviewShape } from './shapes.ts';
import type { Pull, ReviewSeed } from './state.ts';

const STATES = { APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED', COMMENT: 'COMMENTED' } as const;

interface LineComment {
  readonly path: string;
  readonly body: string;
  readonly line: number;
  readonly start_line?: number;
  readonly side?: string;
}

interface Draft {
  readonly event?: keyof typeof STATES;
  readonly body?: string;
  readonly commit_id?: string;
  readonly comments?: readonly LineComment[];
}

export const reviewRoutes: Routes = {
  'GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews'(call) {
    const pull = openPull(call);
    return paged(call, pull.repository, reviewsSeen(call, pull), (review) => reviewShape(call, pull, review));
  },

  'POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews'(call) {
    const pull = openPull(call);
    const { event, body = '', commit_id: sha = pull.tips.head, comments = [] } = call.body as Draft;
    const signed = { author: call.caller?.login ?? null, createdAt: call.world.now() };
    if (signed.author === pull.issue.author && (event === 'APPROVE' || event === 'REQUEST_CHANGES'))
      throw unprocessable(
        `Can not ${event === 'APPROVE' ? 'approve' : 'request changes on'} your own pull request`,
      );
    if (event && event !== 'APPROVE' && body === '' && comments.length === 0)
      throw unprocessable('Body is required');
    if (!commitsOf(pull).some((commit) => commit.sha === sha))
      throw unprocessable('The commitOID is not part of the pull request');
    if (!comments.every((comment) => isOnDiff(pull, comment)))
      throw unprocessable('Line could not be resolved');

    const review: ReviewSeed = { ...signed, body, sha, state: event ? STATES[event] : 'PENDING' };
    pull.reviews.push(review);
    pull.reviewers = pull.reviewers.filter((login) => login !== signed.author);
    for (const { path, line, start_line: startLine, side, body } of comments)
      pull.threads.push({ path, line, startLine, side, comments: [{ ...signed, body }] });
    return { status: 200, body: reviewShape(call, pull, review) };
  },

  'GET /repos/{owner}/{repo}/pulls/{pull_number}/comments'(call) {
    const pull = openPull(call);
    const all = pull.threads
      .flatMap((thread) => thread.comments.map((comment) => ({ thread, comment })))
      .sort((left, right) => (left.comment.createdAt ?? 0) - (right.comment.createdAt ?? 0));
    if (call.url.searchParams.get('direction') === 'desc') all.reverse();
    return paged(call, pull.repository, all, ({ thread, comment }) =>
      reviewCommentShape(call, pull, thread, comment),
    );
  },

  'POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies'(call) {
    const pull = openPull(call);
    const thread = pull.threads.find(
      (each) => commentIdOf(pull, each, 0) === Number(call.parameters.comment_id),
    );
    if (thread === undefined) throw new Refused(404, 'Parent comment not found');
    const { body } = call.body as { body: string };
    const reply = { author: call.caller?.login ?? null, createdAt: call.world.now(), body };
    thread.comments.push(reply);
    return { status: 201, body: reviewCommentShape(call, pull, thread, reply) };
  },

  'POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers'(call) {
    const pull = openPull(call);
    const named = reviewersNamed(call, pull);
    const people = named.filter((name) => !name.includes('/') && name !== COPILOT_REVIEWER);
    if (people.includes(pull.issue.author ?? ''))
      throw new Refused(422, 'Review cannot be requested from pull request author.');
    if (people.some((login) => !canPush(pull.repository, login)))
      throw new Refused(422, 'Reviews may only be requested from collaborators.');
    // Without a plan that has it, Copilot is dropped and nothing says so.
    const added = named.filter((name) => name !== COPILOT_REVIEWER || pull.repository.seed.hasCopilot);
    pull.reviewers = [...new Set([...pull.reviewers, ...added])];
    return { status: 201, body: pullShape(call, pull) };
  },

  'DELETE /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers'(call) {
    const pull = openPull(call);
    const named = reviewersNamed(call, pull);
    pull.reviewers = pull.reviewers.filter((name) => !named.includes(name));
    return { status: 200, body: pullShape(call, pull) };
  },
};

/** One that is not submitted yet is its author's alone. */
export function reviewsSeen({ caller }: Call, { reviews }: Pull): ReviewSeed[] {
  return reviews.filter(({ state, author }) => state !== 'PENDING' || author === caller?.login);
}

function reviewersNamed(call: Call, pull: Pull): string[] {
  requireAuthorOrPush(call, pull);
  const { reviewers = [], team_reviewers = [] } = call.body as Record<string, string[] | undefined>;
  return [...reviewers, ...team_reviewers.map((slug) => `${pull.repository.owner}/${slug}`)];
}

/** Both ends must be in one hunk, and in order. */
function isOnDiff(pull: Pull, { path, line, start_line, side }: LineComment): boolean {
  const patch = filesOf(pull).find(({ filename }) => filename === path)?.patch ?? '';
  if (start_line !== undefined && start_line >= line) return false;
  return patch
    .matchAll(side === 'LEFT' ? /^@@ -(\d+),(\d+)/gm : /^@@ \S+ \+(\d+),(\d+)/gm)
    .some(
      ([, start, count]) => (start_line ?? line) >= Number(start) && line < Number(start) + Number(count),
    );
}

function unprocessable(message: string): Refused {
  return new Refused(422, 'Unprocessable Entity', { errors: [message] });
}
