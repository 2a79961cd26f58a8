/** Where a pull request stands, whichever API told it, and what keeps it from being merged. */
import type { Verdict } from '../../actions/ci/verdict.ts';
import type { Post } from '../../issues/posts.ts';
import { clipped, counted, joined } from '../../results/text.ts';
import type { PullAddress } from '../address.ts';
import type { ChangedFile } from '../diff/files.ts';
import type { Review } from '../reviews/reviews.ts';
import type { ReviewThread } from '../reviews/threads.ts';

export interface Status extends PullAddress {
  readonly url: string;
  readonly title: string;
  readonly description: Post;
  readonly state: string;
  readonly draft: boolean;
  /** `owner:branch` when it is in a fork. */
  readonly head: string;
  readonly head_sha: string;
  readonly base: string;
  readonly merge_commit: string | undefined;
  /** GitHub's word in lower case, such as `clean`, `dirty` or `blocked`. */
  readonly merge_state: string;
  /** Absent unless the base's rules ask for reviews, and without a token. */
  readonly review_decision: string | undefined;
  readonly ci: Verdict;
  /** One for each reviewer, the gravest first. */
  readonly reviews: readonly Review[];
  readonly awaited_reviewers: readonly string[];
  readonly unresolved_threads: readonly ReviewThread[];
  readonly labels: readonly string[];
  /** The first page. */
  readonly files: readonly ChangedFile[];
  readonly totals: Readonly<Record<'commits' | 'files' | 'additions' | 'deletions' | 'comments', number>>;
  readonly notes: readonly string[];
}

export const UNSEEN_CHECK = 'a check that cannot be read here has not passed';

const MERGE_OBSTACLES: Readonly<Record<string, string>> = {
  dirty: 'it conflicts with its base',
  behind: 'its branch must be updated from its base',
  blocked: "the base's rules are not met",
  unknown: 'GitHub is still working out whether it merges, so ask again in a moment',
};

/** What GitHub itself holds against a merge. */
export function obstaclesOf({ draft, merge_state, review_decision }: Status): string[] {
  return [
    draft && 'it is a draft',
    MERGE_OBSTACLES[merge_state],
    review_decision === 'review_required' && 'an approving review is required',
    review_decision === 'changes_requested' && 'the request for changes must be withdrawn',
  ].filter((obstacle) => typeof obstacle === 'string');
}

/** What reviewers hold against it, whether or not a rule enforces that. */
export function objectionsOf({ reviews, unresolved_threads: threads }: Status): string {
  const objectors = reviews.filter(({ state }) => state === 'CHANGES_REQUESTED').map(({ author }) => author);
  return joined(
    '; ',
    objectors.length > 0 && `changes requested by ${clipped(objectors.join(', '), 120)}`,
    threads.length > 0 && counted(threads.length, 'unresolved thread'),
  );
}

/** GitHub knows of a check that has not passed, though none that was read stands in the way. A note marks a partial reading. */
export function hasUnseenCheck({ merge_state, ci }: Status): boolean {
  return merge_state === 'unstable' && ci.notes.length > 0 && ci.checks.length === 0;
}
