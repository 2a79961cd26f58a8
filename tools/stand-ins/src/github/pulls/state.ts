/** What a pull request has beyond the issue that it also is. */
import { addIssue, issuesOf, type CommentSeed, type Issue, type IssueSeed } from '../issues/state.ts';
import { stateOf, type Repository } from '../world.ts';

export type MergeMethod = 'merge' | 'squash' | 'rebase';

/** They hold for every base branch, and the owner may merge in spite of them. */
export interface MergeRules {
  readonly approvals?: number;
  /** The names of the jobs or checks that must pass. */
  readonly checks?: readonly string[];
  /** The checks are required by a ruleset, not by branch protection, and everybody is exempt from it. */
  readonly isExemptRuleset?: boolean;
  readonly upToDate?: boolean;
  readonly hasQueue?: boolean;
}

declare module '../world.ts' {
  interface RepositorySeed {
    /** By default all three. */
    readonly mergeMethods?: readonly MergeMethod[];
    readonly mergeRules?: MergeRules;
    readonly deletesBranchOnMerge?: boolean;
  }
}

export interface ReviewSeed extends CommentSeed {
  readonly state: 'APPROVED' | 'CHANGES_REQUESTED' | 'COMMENTED' | 'DISMISSED' | 'PENDING';
  /** By default the head at the time. */
  readonly sha?: string;
}

export interface ReviewThread {
  readonly path: string;
  readonly line: number;
  readonly startLine?: number | undefined;
  readonly side?: string | undefined;
  readonly isOutdated?: boolean;
  isResolved?: boolean;
  readonly comments: CommentSeed[];
}

export interface PullSeed extends IssueSeed {
  readonly head: string;
  readonly base?: string;
  /** The fork that holds the head. */
  readonly source?: Repository;
  readonly draft?: boolean;
  readonly reviews?: readonly ReviewSeed[];
  readonly threads?: readonly ReviewThread[];
  /** Logins, and teams as `org/slug`. */
  readonly reviewers?: readonly string[];
}

export interface Pull {
  readonly repository: Repository;
  readonly issue: Issue;
  readonly source: Repository;
  readonly head: string;
  base: string;
  draft: boolean;
  readonly reviews: ReviewSeed[];
  readonly threads: ReviewThread[];
  reviewers: string[];
  /** They follow the branches while it is open. */
  tips: { readonly head: string; readonly base: string };
  /** The tips for which GitHub has worked out whether it merges. */
  triedTips?: string;
  mergeCommit?: string;
}

const pullsByIssue = stateOf((_repository: Repository) => new Map<Issue, Pull>());

export function addPull(repository: Repository, seed: PullSeed): Pull {
  const { head, base, source, draft, reviews, threads, reviewers, ...issue } = seed;
  return attach(repository, addIssue(repository, { ...issue, isPullRequest: true }), seed);
}

export function pullsOf(repository: Repository): Pull[] {
  return issuesOf(repository)
    .filter(({ isPullRequest }) => isPullRequest)
    .map((issue) => pullOf(repository, issue));
}

/** One that was seeded as a bare issue changes nothing. */
export function pullOf(repository: Repository, issue: Issue): Pull {
  const pull = pullsByIssue(repository).get(issue);
  return pull ? followed(pull) : attach(repository, issue, { head: repository.defaultBranch });
}

function attach(repository: Repository, issue: Issue, seed: Omit<PullSeed, 'title'>): Pull {
  const { head, base = repository.defaultBranch, source = repository, draft = false } = seed;
  const tips = { head: tipOf(source, head) ?? '', base: tipOf(repository, base) ?? '' };
  const pull = {
    ...{ repository, issue, source, head, base, draft, tips },
    reviews: (seed.reviews ?? []).map((review) => ({ sha: tips.head, ...review })),
    threads: [...(seed.threads ?? [])],
    reviewers: [...(seed.reviewers ?? [])],
  };
  pullsByIssue(repository).set(issue, pull);
  return pull;
}

function followed(pull: Pull): Pull {
  if (pull.issue.state === 'open') {
    pull.tips = {
      head: tipOf(pull.source, pull.head) ?? pull.tips.head,
      base: tipOf(pull.repository, pull.base) ?? pull.tips.base,
    };
  }
  return pull;
}

export function tipOf({ git }: Repository, branch: string): string | undefined {
  return git.refs.get(`heads/${branch}`);
}
