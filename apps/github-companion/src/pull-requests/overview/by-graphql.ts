/** A pull request with its files, reviews, threads and checks, in one request. */
import { actionsVerdict } from '../../actions/ci/actions-verdict.ts';
import { ROLLUP_FIELDS, rollupVerdict, type CheckedCommit } from '../../actions/ci/rollup.ts';
import type { Clients } from '../../api/clients.ts';
import { loginOf, POST_SELECTION, postOfNode, type ActorNode, type PostNode } from '../../issues/posts.ts';
import { nodesOf, type Connection } from '../../results/paging.ts';
import { joined } from '../../results/text.ts';
import { queryPull, type PullAddress, type PullQuery, type PullReply } from '../address.ts';
import { FILES_PER_PAGE, type ChangedFile } from '../diff/files.ts';
import { reviewOfNode, standing, type ReviewNode } from '../reviews/reviews.ts';
import { queryThreads, threadsField, type ThreadsNode } from '../reviews/threads.ts';
import type { Status } from './status.ts';

const REVIEWS = `nodes { ${POST_SELECTION} state commit { oid } }`;

// Naming a team takes the scope `read:org`, for lack of which GitHub refuses the whole query.
const SELECTION = `url title ${POST_SELECTION} state isDraft mergeable mergeStateStatus reviewDecision
  baseRefName headRefName headRefOid isCrossRepository headRepositoryOwner { login } mergeCommit { oid }
  additions deletions changedFiles comments { totalCount } labels(first: 30) { nodes { name } }
  files(first: ${FILES_PER_PAGE}) { nodes { path changeType additions deletions } }
  reviews(last: 30) { ${REVIEWS} } latestOpinionatedReviews(last: 100) { ${REVIEWS} }
  reviewRequests(first: 30) { nodes { requestedReviewer { __typename ... on User { login } ... on Bot { login } } } }
  commits(last: 1) { totalCount nodes { commit { oid ${ROLLUP_FIELDS} } } }
  ${threadsField(1)}`;

const OPTIONAL = [
  'commits',
  'mergeCommit',
  'reviewRequests',
  'headRepositoryOwner',
  'reviews',
  'latestOpinionatedReviews',
];

type FileNode = Pick<ChangedFile, 'path' | 'additions' | 'deletions'> & { readonly changeType: string };

interface PullNode
  extends
    PostNode,
    Readonly<Record<'url' | 'title' | 'state' | 'mergeable' | 'mergeStateStatus', string>>,
    Readonly<Record<'baseRefName' | 'headRefName' | 'headRefOid', string>>,
    Readonly<Record<'additions' | 'deletions' | 'changedFiles', number>>,
    Readonly<Record<'reviews' | 'latestOpinionatedReviews', Connection<ReviewNode> | null>> {
  readonly isDraft: boolean;
  readonly isCrossRepository: boolean;
  readonly reviewDecision: string | null;
  readonly headRepositoryOwner: ActorNode | null;
  readonly mergeCommit: { readonly oid: string } | null;
  readonly comments: { readonly totalCount: number };
  readonly labels: Connection<{ readonly name: string }> | null;
  readonly files: Connection<FileNode> | null;
  readonly reviewRequests: Connection<{ readonly requestedReviewer: Partial<ActorNode> | null }> | null;
  readonly commits: Connection<{
    readonly commit: CheckedCommit & { readonly oid: string };
  }>;
  readonly reviewThreads: ThreadsNode;
}

export type StatusReply<Pull, Owner> = PullReply<Pull, Owner> & { readonly status: Status };

/** `extra` selects more of the pull request and its repository in the same request. */
export async function queryStatus<Pull, Owner>(
  address: PullAddress,
  github: Clients,
  extra: Pick<PullQuery, 'pull' | 'repository'> = { pull: '' },
): Promise<StatusReply<Pull, Owner>> {
  const selections = { ...extra, pull: `${SELECTION} ${extra.pull}`, after: null, optional: OPTIONAL };
  const reply = await queryPull<PullNode & Pull, Owner>(address, selections, github);
  const { pull, repository, refused } = reply;
  const [owner = '', repo = ''] = repository.nameWithOwner.split('/');

  const last = nodesOf(pull.commits)[0]?.commit;
  // Just after a push, the list of commits can lag behind the head.
  const hasRollup = last?.oid === pull.headRefOid && !refused.includes('commits');
  const [ci, { threads, isWhole }] = await Promise.all([
    hasRollup ? rollupVerdict(last) : actionsVerdict({ owner, repo }, pull.headRefOid, github),
    queryThreads(address, 1, github, pull.reviewThreads),
  ]);
  const status = {
    ...{ owner, repo, pull_number: address.pull_number, ci, ...factsOf(pull) },
    unresolved_threads: threads.filter(({ is_resolved }) => !is_resolved),
    notes: [
      !isWhole && 'Only the first 1,000 threads were read.',
      refused.some((field) => /reviews$/i.test(field)) && 'This token could not read all of the reviews.',
    ].filter((note) => typeof note === 'string'),
  };
  return { ...reply, status };
}

function factsOf(pull: PullNode): Omit<Status, keyof PullAddress | 'ci' | 'unresolved_threads' | 'notes'> {
  const { url, title, additions, deletions } = pull;
  return {
    ...{ url, title, description: postOfNode(pull, 0), state: pull.state.toLowerCase(), draft: pull.isDraft },
    head: joined(':', pull.isCrossRepository && loginOf(pull.headRepositoryOwner), pull.headRefName),
    head_sha: pull.headRefOid,
    base: pull.baseRefName,
    merge_commit: pull.mergeCommit?.oid,
    merge_state: pull.mergeable === 'CONFLICTING' ? 'dirty' : pull.mergeStateStatus.toLowerCase(),
    review_decision: pull.reviewDecision?.toLowerCase(),
    reviews: standing(
      [...nodesOf(pull.reviews), ...nodesOf(pull.latestOpinionatedReviews)].map(reviewOfNode),
    ),
    awaited_reviewers: nodesOf(pull.reviewRequests).map(
      ({ requestedReviewer }) => requestedReviewer?.login ?? 'a team',
    ),
    labels: nodesOf(pull.labels).map(({ name }) => name),
    files: nodesOf(pull.files).map(({ changeType, ...file }) => ({
      ...file,
      status: changeType === 'DELETED' ? 'removed' : changeType.toLowerCase(),
    })),
    totals: {
      ...{ additions, deletions, files: pull.changedFiles },
      ...{ commits: pull.commits.totalCount ?? 0, comments: pull.comments.totalCount },
    },
  };
}
