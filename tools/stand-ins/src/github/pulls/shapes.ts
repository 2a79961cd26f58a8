/** Pull requests, reviews and review comments as REST sends them. */
import { repositoryShape } from '../discovery/shapes.ts';
import type { Call } from '../exchange.ts';
import { issueNode } from '../issues/nodes.ts';
import { issueShape } from '../issues/shapes.ts';
import { associationOf, type CommentSeed } from '../issues/state.ts';
import { timestamp, userShape } from '../shapes.ts';
import type { Repository } from '../world.ts';
import { commitsOf, filesOf } from './comparison.ts';
import { mergeStateOf } from './mergeability.ts';
import type { Pull, ReviewSeed, ReviewThread } from './state.ts';

export const COPILOT_REVIEWER = 'copilot-pull-request-reviewer[bot]';

/** As it is in a list. */
export function pullShape(call: Call, pull: Pull): object {
  const { world } = call;
  const { repository, issue, reviewers, tips } = pull;
  const side = (holder: Repository, ref: string, sha: string): object => ({
    ...{ label: `${holder.owner}:${ref}`, ref, sha },
    ...{ user: userShape(world, holder.owner), repo: repositoryShape(call, holder) },
  });
  return {
    ...issueShape(world, repository, issue),
    node_id: issueNode(world, repository, issue).id,
    user: userShape(world, issue.author ?? 'ghost'),
    labels: issue.labels.map((name) => ({ name })),
    ...{ head: side(pull.source, pull.head, tips.head), base: side(repository, pull.base, tips.base) },
    ...{ draft: pull.draft, merge_commit_sha: pull.mergeCommit ?? null, auto_merge: null },
    merged_at: issue.mergedAt === null ? null : timestamp(issue.mergedAt),
    requested_reviewers: reviewers
      .filter((name) => !name.includes('/'))
      .map((login) => userShape(world, login === COPILOT_REVIEWER ? 'Copilot' : login)),
    requested_teams: reviewers
      .filter((name) => name.includes('/'))
      .map((name) => ({ slug: name.split('/')[1] })),
  };
}

export function fullPullShape(call: Call, pull: Pull): object {
  const mergeable_state = mergeStateOf(pull);
  const { changedFiles, ...lines } = sizeOf(pull);
  return {
    ...pullShape(call, pull),
    ...{ ...lines, changed_files: changedFiles, commits: commitsOf(pull).length },
    ...{ mergeable: mergeable_state === 'unknown' ? null : mergeable_state !== 'dirty', mergeable_state },
    ...{ merged: pull.issue.mergedAt !== null, merged_by: null },
    review_comments: pull.threads.flatMap(({ comments }) => comments).length,
  };
}

export function sizeOf(pull: Pull): Record<'changedFiles' | 'additions' | 'deletions', number> {
  const files = filesOf(pull);
  const sum = (key: 'additions' | 'deletions'): number => files.reduce((total, file) => total + file[key], 0);
  return { changedFiles: files.length, additions: sum('additions'), deletions: sum('deletions') };
}

export function reviewShape(call: Call, pull: Pull, review: ReviewSeed): object {
  const id = pull.reviews.indexOf(review) + 1;
  return {
    ...{ ...postShape(call, pull, review), id, state: review.state, commit_id: review.sha },
    html_url: `${pageOf(call, pull)}#pullrequestreview-${id}`,
    ...(review.state !== 'PENDING' && { submitted_at: timestamp(review.createdAt ?? pull.issue.createdAt) }),
  };
}

export function reviewCommentShape(
  call: Call,
  pull: Pull,
  thread: ReviewThread,
  comment: CommentSeed,
): object {
  const index = thread.comments.indexOf(comment);
  const id = commentIdOf(pull, thread, index);
  return {
    ...{ ...postShape(call, pull, comment), id, html_url: `${pageOf(call, pull)}#discussion_r${id}` },
    ...{ path: thread.path, diff_hunk: hunkOf(pull, thread), side: thread.side ?? 'RIGHT' },
    ...{ original_line: thread.line, ...(!thread.isOutdated && { line: thread.line }) },
    ...(index > 0 && { in_reply_to_id: commentIdOf(pull, thread, 0) }),
  };
}

/** Past 32 bits, as GitHub's are. */
export function commentIdOf(pull: Pull, thread: ReviewThread, index: number): number {
  return 2 ** 32 + pull.threads.indexOf(thread) * 1000 + index;
}

/** It ends with the line that the comment is on. */
export function hunkOf({ repository, tips }: Pull, { path, line }: ReviewThread): string {
  const text = repository.git.read(tips.head, path)?.toString().split('\n')[line - 1] ?? '';
  return `@@ -${line},0 +${line},1 @@\n+${text}`;
}

export function pageOf({ world }: Call, { repository, issue }: Pull): string {
  return `${world.urls.web}/${repository.fullName}/pull/${issue.number}`;
}

function postShape({ world }: Call, pull: Pull, { author, body, createdAt }: CommentSeed): object {
  return {
    ...{ user: userShape(world, author), author_association: associationOf(pull.repository, author), body },
    created_at: timestamp(createdAt ?? pull.issue.createdAt),
  };
}
