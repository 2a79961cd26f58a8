/** Everything that the stand-in holds. Tests seed it, and read and change it directly. */
import { handOut } from '../secrets/index.ts';
import { Git, type FileSeed } from './git/git.ts';
import { GitObjects } from './git/objects.ts';

export interface TokenSeed {
  /** Absent for the token of an app's installation. */
  readonly login?: string;
  /** Makes it fine-grained, such as `{ contents: 'read', issues: 'write' }`. */
  readonly permissions?: Readonly<Record<string, 'read' | 'write'>>;
  /** Of a classic token. By default it has all. */
  readonly scopes?: readonly string[];
}

/** Each area adds what it holds of a repository, by merging into this. */
export interface RepositorySeed {
  readonly private?: boolean;
  readonly description?: string | null;
  readonly defaultBranch?: string;
  /** Who has push access, besides the owner. */
  readonly collaborators?: readonly string[];
  /** The files of each branch, by path. The others start at the first. With no branch, the repository is empty. */
  readonly branches?: Readonly<Record<string, Readonly<Record<string, FileSeed>>>>;
  readonly hasIssues?: boolean;
  readonly archived?: boolean;
  /** Full names that now redirect here. */
  readonly formerNames?: readonly string[];
  /** The full name of the repository that this is a fork of, whose refs it starts with. */
  readonly parent?: string;
}

/** Each area adds what it holds besides repositories, by merging into this. */
export interface Seed {
  readonly tokens?: Readonly<Record<string, TokenSeed>>;
  /** By full name. */
  readonly repositories?: Readonly<Record<string, RepositorySeed>>;
}

export interface Repository {
  readonly id: number;
  readonly owner: string;
  readonly fullName: string;
  readonly private: boolean;
  readonly description: string | null;
  readonly defaultBranch: string;
  readonly collaborators: readonly string[];
  readonly hasIssues: boolean;
  readonly archived: boolean;
  readonly formerNames: readonly string[];
  readonly parent?: string;
  readonly git: Git;
  readonly seed: RepositorySeed;
}

/** When everything that is seeded was made. */
export const LONG_AGO = Date.UTC(2026, 0, 15, 9);

export class World {
  readonly urls: { readonly web: string; readonly api: string; readonly logs: string };
  readonly seed: Seed;
  readonly tokens: Map<string, TokenSeed>;
  readonly repositories: Repository[] = [];
  readonly objects = new GitObjects();
  /** The requests of the current hour, by token, which is empty for anonymous ones, and by any resource but `core`. */
  readonly usage = new Map<string, { used: number; readonly resetsAt: number }>();
  now: () => number = Date.now;
  /** Makes null or leaves out all that the API's descriptions allow to be, in every reply. */
  isSparse = false;
  /** GraphQL fields, as `Type.field`, that this server is too old to have. */
  missingFields: readonly string[] = [];

  constructor(urls: World['urls'], seed: Seed) {
    this.urls = urls;
    this.seed = seed;
    this.tokens = new Map(Object.entries(seed.tokens ?? {}));
    for (const token of this.tokens.keys()) handOut(token);
    for (const [fullName, repository] of Object.entries(seed.repositories ?? {}))
      this.addRepository(fullName, repository);
  }

  addRepository(fullName: string, seed: RepositorySeed = {}): Repository {
    const owner = fullName.slice(0, fullName.indexOf('/'));
    const git = new Git(this.objects, () => ({ author: owner, time: this.now() }));
    for (const [name, sha] of this.repository(seed.parent ?? '')?.git.refs ?? []) git.refs.set(name, sha);
    const branches = Object.entries(seed.branches ?? {});
    for (const [index, [branch, files]] of branches.entries()) {
      git.commit(
        branch,
        { files, message: `Start ${branch}`, time: LONG_AGO + index * 1000 },
        branches[0]?.[0],
      );
    }

    const repository: Repository = {
      ...{ private: false, description: null, defaultBranch: 'main', collaborators: [] },
      ...{ hasIssues: true, archived: false, formerNames: [] },
      ...seed,
      ...{ id: this.repositories.length + 1, owner, fullName, git, seed },
    };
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

/** An area's own state of a repository or of the world, made from its seed when it is first needed. */
export function stateOf<Holder extends object, State>(
  make: (holder: Holder) => State,
): (holder: Holder) => State {
  const states = new WeakMap<Holder, State>();
  return (holder) => {
    const state = states.get(holder) ?? make(holder);
    states.set(holder, state);
    return state;
  };
}

export function canPush(repository: Repository, login: string | null | undefined): boolean {
  return [repository.owner, ...repository.collaborators].some((member) => member === login);
}
