/** A repository's issues. Pull requests are issues too, and share their numbers. */
import { canPush, LONG_AGO, stateOf, type Repository } from '../world.ts';

export interface CommentSeed {
  /** `null` is a deleted account. */
  readonly author: string | null;
  readonly body: string;
  readonly createdAt?: number;
  /** Why a maintainer hid it, such as `spam`. */
  readonly hiddenAs?: string;
}

/** A number in the same repository, or `owner/name#12`. */
export type Reference = number | string;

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
  updatedAt?: number;
  mergedAt?: number | null;
  stateReason?: string | null;
  type?: string | null;
  locked?: boolean;
  subIssues?: readonly Reference[];
  /** The pull requests that will close it. */
  linkedPulls?: readonly Reference[];
}

declare module '../world.ts' {
  interface RepositorySeed {
    readonly issues?: readonly IssueSeed[];
    /** Titles, numbered from 1. */
    readonly milestones?: readonly string[];
    /** Besides those that its issues carry. */
    readonly labels?: readonly string[];
    readonly issueTypes?: readonly string[];
    /** Whether Copilot can be assigned. */
    readonly hasCopilot?: boolean;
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
    ...{ updatedAt: seed.createdAt ?? LONG_AGO, stateReason: seed.state === 'closed' ? 'completed' : null },
    ...{ type: null, locked: false, subIssues: [], linkedPulls: [] },
    ...seed,
  };
}

export function associationOf(repository: Repository, author: string | null): string {
  if (author === repository.owner) return 'OWNER';
  return canPush(repository, author) ? 'COLLABORATOR' : 'NONE';
}

export interface Label {
  name: string;
  color: string;
  description: string | null;
}

export const labelsOf = stateOf(({ seed }: Repository): Label[] => {
  const names = [...(seed.labels ?? []), ...(seed.issues ?? []).flatMap(({ labels = [] }) => labels)];
  return [...new Set(names)].map(plainLabel);
});

export function findLabel(repository: Repository, name: string): Label | undefined {
  return labelsOf(repository).find((label) => label.name.toLowerCase() === name.toLowerCase());
}

export function plainLabel(name: string): Label {
  return { name, color: 'ededed', description: null };
}
