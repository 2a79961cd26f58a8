/** The fields of GraphQL that lead to pull requests, describe them and change them. */
import { requirePermission } from '../access.ts';
import { rollupOf } from '../actions/rollup.ts';
import type { Resolver } from '../area.ts';
import { Refused, type Call } from '../exchange.ts';
import { actorNode, nodeNamed } from '../graphql/base.ts';
import { issueNode } from '../issues/nodes.ts';
import type { Located } from '../issues/relations.ts';
import { stateOf, type Repository } from '../world.ts';
import { commitsOf, filesOf } from './comparison.ts';
import { MERGE_METHODS, mergeStateOf, opinionsOf, reviewDecisionOf } from './mergeability.ts';
import { reviewerNode, reviewNode, threadNode, type ThreadNode } from './nodes.ts';
import { requireAuthorOrPush } from './opening.ts';
import { MAX_FILES } from './rest.ts';
import { reviewsSeen } from './reviews.ts';
import { sizeOf } from './shapes.ts';
import { pullOf, pullsOf, type MergeMethod, type Pull } from './state.ts';

/** The fields of one reply agree with each other. */
const mergeStatesOf = stateOf((_call: Call) => stateOf(mergeStateOf));

const FIELDS: Readonly<Record<string, (pull: Pull, call: Call) => unknown>> = {
  isDraft: ({ draft }) => draft,
  merged: ({ issue }) => issue.mergedAt !== null,
  mergeCommit: ({ mergeCommit }) => (mergeCommit === undefined ? null : { oid: mergeCommit }),
  baseRefName: ({ base }) => base,
  headRefName: ({ head }) => head,
  baseRefOid: ({ tips }) => tips.base,
  headRefOid: ({ tips }) => tips.head,
  headRepository: ({ source }) => source,
  headRepositoryOwner: ({ source }, { world }) => actorNode(world, source.owner),
  isCrossRepository: ({ source, repository }) => source !== repository,
  isMergeQueueEnabled: ({ repository }) => repository.seed.mergeRules?.hasQueue ?? false,
  mergeStateStatus: (pull, call) => mergeStatesOf(call)(pull).toUpperCase(),
  mergeable: (pull, call) =>
    ({ unknown: 'UNKNOWN', dirty: 'CONFLICTING' })[mergeStatesOf(call)(pull)] ?? 'MERGEABLE',
  reviewDecision: reviewDecisionOf,
  additions: (pull) => sizeOf(pull).additions,
  deletions: (pull) => sizeOf(pull).deletions,
  changedFiles: (pull) => sizeOf(pull).changedFiles,
  files: (pull) =>
    filesOf(pull)
      .slice(0, MAX_FILES)
      .map(({ filename: path, status, ...file }) => ({
        ...{ ...file, path, changeType: status === 'removed' ? 'DELETED' : status.toUpperCase() },
      })),
  commits: (pull) => commitsOf(pull).map(({ sha }) => ({ commit: { __typename: 'Commit', oid: sha } })),
  statusCheckRollup: ({ tips }, call) => rollupOf(call, tips.head),
  reviews: (pull, call) => reviewsSeen(call, pull).map((review) => reviewNode(call, pull, review)),
  latestOpinionatedReviews: (pull, call) => opinionsOf(pull).map((review) => reviewNode(call, pull, review)),
  reviewThreads: (pull, call) => pull.threads.map((thread) => threadNode(call, pull, thread)),
  reviewRequests: ({ reviewers }, call) =>
    reviewers.map((name) => ({ requestedReviewer: reviewerNode(call, name) })),
};

export const pullResolvers: Readonly<Record<string, Resolver>> = {
  ...Object.fromEntries(
    Object.entries(FIELDS).map(([name, resolve]): [string, Resolver] => [
      `PullRequest.${name}`,
      ({ repository, issue }: Located, _args, call) => resolve(pullOf(repository, issue), call),
    ]),
  ),
  'Repository.pullRequest'(repository: Repository, { number }: { number: number }, call) {
    requirePermission(call, repository, 'pull_requests', 'read');
    const pull = pullsOf(repository).find(({ issue }) => issue.number === number);
    if (pull) return issueNode(call.world, repository, pull.issue);
    throw new Refused(404, `Could not resolve to a PullRequest with the number of ${number}.`);
  },
  'Repository.pullRequests'(repository: Repository, args: { states?: string[]; headRefName?: string }, call) {
    requirePermission(call, repository, 'pull_requests', 'read');
    return pullsOf(repository)
      .filter(({ head }) => head === (args.headRefName ?? head))
      .map(({ issue }) => issueNode(call.world, repository, issue))
      .filter(({ state }) => args.states?.includes(state as string) ?? true);
  },
  'Repository.mergeCommitAllowed': allows('merge'),
  'Repository.squashMergeAllowed': allows('squash'),
  'Repository.rebaseMergeAllowed': allows('rebase'),
  'Mutation.markPullRequestReadyForReview': setsDraft(false),
  'Mutation.convertPullRequestToDraft': setsDraft(true),
  'Mutation.resolveReviewThread': setsResolved(true),
  'Mutation.unresolveReviewThread': setsResolved(false),
};

function allows(method: MergeMethod): Resolver {
  return ({ seed }: Repository) => (seed.mergeMethods ?? MERGE_METHODS).includes(method);
}

function setsDraft(draft: boolean): Resolver {
  return (_root, { input }: { input: { pullRequestId: string } }, call) => {
    const { repository, issue } = nodeNamed(call, input.pullRequestId) as Located;
    const pull = changeable(call, pullOf(repository, issue));
    if (issue.state === 'closed') throw new Refused(422, 'Pull request is closed.');
    pull.draft = draft;
    return { pullRequest: issueNode(call.world, repository, issue) };
  };
}

function setsResolved(isResolved: boolean): Resolver {
  return (_root, { input }: { input: { threadId: string } }, call) => {
    const { pull, thread } = nodeNamed(call, input.threadId) as ThreadNode;
    changeable(call, pull);
    thread.isResolved = isResolved;
    return { thread: threadNode(call, pull, thread) };
  };
}

function changeable(call: Call, pull: Pull): Pull {
  requirePermission(call, pull.repository, 'pull_requests', 'write');
  requireAuthorOrPush(call, pull);
  return pull;
}
