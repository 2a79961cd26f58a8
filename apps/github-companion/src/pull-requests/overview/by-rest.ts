/** A pull request with its files, reviews and workflow runs, for a reader who cannot use GraphQL. */
import { actionsVerdict } from '../../actions/ci/actions-verdict.ts';
import type { Clients } from '../../api/clients.ts';
import { postOfRest } from '../../issues/posts.ts';
import { counted } from '../../results/text.ts';
import { fetchPull, type PullAddress } from '../address.ts';
import { headOf } from '../branches.ts';
import { filesPage } from '../diff/files.ts';
import { publishedReviews, standing } from '../reviews/reviews.ts';
import { awaitedReviewers } from '../reviews/reviewers.ts';
import type { Status } from './status.ts';

export async function restStatus({ pull_number, ...given }: PullAddress, github: Clients): Promise<Status> {
  const pull = await fetchPull({ ...given, pull_number }, github);
  const address = { owner: pull.base.repo.owner.login, repo: pull.base.repo.name, pull_number };
  const [files, { reviews, isWhole }, ci] = await Promise.all([
    filesPage(address, 1, github),
    publishedReviews(address, github),
    actionsVerdict(address, pull.head.sha, github),
  ]);
  const { title, additions, deletions, commits, comments, review_comments } = pull;
  return {
    ...{ ...address, url: pull.html_url, title, description: postOfRest(pull, 0), ci },
    ...{ state: pull.merged ? 'merged' : pull.state, draft: pull.draft ?? false },
    ...{ head: headOf(pull), head_sha: pull.head.sha, base: pull.base.ref },
    // Before a merge, this is only GitHub's trial of one.
    merge_commit: pull.merged ? (pull.merge_commit_sha ?? undefined) : undefined,
    merge_state: pull.mergeable === false ? 'dirty' : pull.mergeable_state,
    review_decision: undefined,
    reviews: standing(reviews),
    awaited_reviewers: awaitedReviewers(pull),
    unresolved_threads: [],
    labels: pull.labels.map(({ name }) => name),
    files: files.rows.map(({ patch, ...file }) => file),
    totals: { additions, deletions, commits, comments, files: pull.changed_files },
    notes: [
      review_comments > 0 &&
        `${counted(review_comments, 'comment')} on lines (view="threads"), which may be unresolved.`,
      !isWhole && 'Only the first 1,000 reviews were read.',
    ].filter((note) => typeof note === 'string'),
  };
}
