/** What is known about repositories besides their code, and about people, organisations and inboxes. */
import { LONG_AGO, stateOf, type Repository, type World } from '../world.ts';

export interface ThreadSeed {
  readonly to: string;
  readonly title: string;
  readonly type?: 'Issue' | 'PullRequest' | 'Release' | 'CheckSuite';
  readonly number?: number;
  readonly reason?: string;
  readonly updatedAt?: number;
}

export interface OrganisationSeed {
  readonly description?: string;
  readonly members: readonly string[];
  /** Members by slug. */
  readonly teams?: Readonly<Record<string, readonly string[]>>;
}

declare module '../world.ts' {
  interface RepositorySeed {
    /** Bytes by language, the largest first. */
    readonly languages?: Readonly<Record<string, number>>;
    readonly stargazers?: readonly string[];
    readonly watchers?: readonly string[];
    /** How many requests for statistics are answered 202. By default, the first. */
    readonly statisticsDelay?: number;
    readonly notifications?: readonly ThreadSeed[];
  }
  interface Seed {
    readonly organisations?: Readonly<Record<string, OrganisationSeed>>;
    /** Everyone who has a token, a repository or a membership exists without being named here. */
    readonly profiles?: Readonly<Record<string, { readonly name?: string; readonly bio?: string }>>;
  }
}

export interface Thread extends Required<Omit<ThreadSeed, 'number'>> {
  readonly id: number;
  readonly number?: number;
  state: 'unread' | 'read' | 'done';
  isMuted: boolean;
}

export const audienceOf = stateOf(({ seed }: Repository) => ({
  stargazers: new Set(seed.stargazers),
  watchers: new Set(seed.watchers),
  ignorers: new Set<string>(),
}));

export const statisticsOf = stateOf(({ seed }: Repository) => ({ delay: seed.statisticsDelay ?? 1 }));

export const threadsOf = stateOf(({ seed, id }: Repository) =>
  (seed.notifications ?? []).map((thread, index): Thread => ({
    ...{ type: 'Issue', reason: 'subscribed', updatedAt: LONG_AGO, state: 'unread', isMuted: false },
    ...thread,
    id: id * 1000 + index + 1,
  })),
);

/** `isSlow` makes searches run out of time, and "mark all read" finish later. */
export const loadOf = stateOf((_world: World) => ({ isSlow: false }));
