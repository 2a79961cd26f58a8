/** A repository's issues. Pull requests are issues too, and share their numbers. */
import { LONG_AGO, stateOf, type Repository } from '../world.ts';

export interface CommentSeed {
  /** `null` is a deleted account. */
  readonly author: string | null;
  readonly body: string;
  readonly createdAt?: number;
}

export interface IssueSeed {
  title: string;
  author?: string | null;
  body?: string | null;
  state?: 'open' | 'closed';
  labels?: readonly string[];
  assignees?: readonly string[];
  milestone?: number | null;
  comments?: readonly CommentSeed[];
  isPullRequest?: boolean;
  createdAt?: number;
  mergedAt?: number | null;
}

declare module '../world.ts' {
  interface RepositorySeed {
    readonly issues?: readonly IssueSeed[];
    /** Titles, numbered from 1. */
    readonly milestones?: readonly string[];
  }
}

export interface Issue extends Required<IssueSeed> {
  readonly number: number;
}

export const issuesOf = stateOf((repository: Repository) =>
  (repository.seed.issues ?? []).map((seed, index) => issueOf(repository, seed, index + 1)),
);

export function addIssue(repository: Repository, seed: IssueSeed): Issue {
  const issue = issueOf(repository, seed, issuesOf(repository).length + 1);
  issuesOf(repository).push(issue);
  return issue;
}

function issueOf({ owner }: Repository, seed: IssueSeed, number: number): Issue {
  return {
    ...{ number, author: owner, body: null, state: 'open', labels: [], assignees: [], milestone: null },
    ...{ comments: [], isPullRequest: false, createdAt: LONG_AGO, mergedAt: null },
    ...seed,
  };
}
