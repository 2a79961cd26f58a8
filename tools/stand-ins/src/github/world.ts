/** Everything that the stand-in holds. Tests seed it, and read and change it directly. */

export interface TokenSeed {
  /** Absent for the token of an app's installation. */
  readonly login?: string;
  /** Makes it fine-grained, such as `{ contents: 'read', issues: 'write' }`. Otherwise it has the `repo` scope. */
  readonly permissions?: Readonly<Record<string, 'read' | 'write'>>;
}

export type FileSeed =
  string | Uint8Array | { readonly link: string } | { readonly submodule: string; readonly commit: string };

export interface CommentSeed {
  /** `null` is a deleted account. */
  readonly author: string | null;
  readonly body: string;
}

export interface IssueSeed {
  readonly title: string;
  readonly author?: string | null;
  readonly body?: string | null;
  readonly state?: 'open' | 'closed';
  readonly labels?: readonly string[];
  readonly assignees?: readonly string[];
  readonly milestone?: number | null;
  readonly comments?: readonly CommentSeed[];
  readonly isPullRequest?: boolean;
  readonly createdAt?: number;
}

export interface RepositorySeed {
  readonly private?: boolean;
  readonly description?: string | null;
  readonly defaultBranch?: string;
  /** Who has push access, besides the owner. */
  readonly collaborators?: readonly string[];
  /** The files of each branch, by path. With no branch, the repository is empty. */
  readonly branches?: Readonly<Record<string, Readonly<Record<string, FileSeed>>>>;
  readonly issues?: readonly IssueSeed[];
  /** Titles, numbered from 1. */
  readonly milestones?: readonly string[];
  readonly hasIssues?: boolean;
  readonly archived?: boolean;
  /** Full names that now redirect here. */
  readonly formerNames?: readonly string[];
}

export interface Seed {
  readonly tokens?: Readonly<Record<string, TokenSeed>>;
  /** By full name. */
  readonly repositories?: Readonly<Record<string, RepositorySeed>>;
}

export interface Issue extends Required<IssueSeed> {
  readonly number: number;
}

export interface Repository extends Required<RepositorySeed> {
  readonly id: number;
  readonly owner: string;
  readonly fullName: string;
  readonly issues: Issue[];
}

/** When everything that is seeded was made. */
export const LONG_AGO = Date.UTC(2026, 0, 15, 9);

export class World {
  readonly urls: { readonly web: string; readonly api: string };
  readonly tokens: Map<string, TokenSeed>;
  readonly repositories: Repository[] = [];
  /** The requests of the current hour, by token. The empty key is for anonymous ones. */
  readonly usage = new Map<string, { used: number; readonly resetsAt: number }>();
  now: () => number = Date.now;

  constructor(urls: World['urls'], { tokens = {}, repositories = {} }: Seed) {
    this.urls = urls;
    this.tokens = new Map(Object.entries(tokens));
    for (const [fullName, seed] of Object.entries(repositories)) this.addRepository(fullName, seed);
  }

  addRepository(fullName: string, { issues = [], ...seed }: RepositorySeed): Repository {
    const repository: Repository = {
      id: this.repositories.length + 1,
      owner: fullName.slice(0, fullName.indexOf('/')),
      fullName,
      private: false,
      description: null,
      defaultBranch: 'main',
      collaborators: [],
      branches: {},
      issues: [],
      milestones: [],
      hasIssues: true,
      archived: false,
      formerNames: [],
      ...seed,
    };
    for (const issue of issues) addIssue(repository, issue);
    this.repositories.push(repository);
    return repository;
  }

  /** Finds it by its present name or a former one, in any case. */
  repository(fullName: string): Repository | undefined {
    return this.repositories.find((repository) =>
      [repository.fullName, ...repository.formerNames].some(
        (name) => name.toLowerCase() === fullName.toLowerCase(),
      ),
    );
  }
}

export function addIssue(repository: Repository, seed: IssueSeed): Issue {
  const issue: Issue = {
    number: repository.issues.length + 1,
    author: repository.owner,
    body: null,
    state: 'open',
    labels: [],
    assignees: [],
    milestone: null,
    comments: [],
    isPullRequest: false,
    createdAt: LONG_AGO,
    ...seed,
  };
  repository.issues.push(issue);
  return issue;
}

export function canPush(repository: Repository, login: string | null | undefined): boolean {
  return [repository.owner, ...repository.collaborators].some((member) => member === login);
}
