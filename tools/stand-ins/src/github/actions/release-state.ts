/** A repository's releases, the oldest first. */
import { LONG_AGO, stateOf, type Repository } from '../world.ts';

export interface ReleaseSeed {
  readonly tag: string;
  readonly name?: string | null;
  readonly body?: string | null;
  readonly draft?: boolean;
  readonly prerelease?: boolean;
  /** `false` keeps it from becoming the latest. */
  readonly isLatest?: boolean;
  readonly target?: string;
  readonly assets?: readonly string[];
  readonly createdAt?: number;
}

declare module '../world.ts' {
  interface RepositorySeed {
    readonly releases?: readonly ReleaseSeed[];
  }
}

export type Release = Required<ReleaseSeed>;

export const releasesOf = stateOf((repository: Repository) =>
  (repository.seed.releases ?? []).map((seed) => releaseOf(repository, seed)),
);

export function releaseOf({ defaultBranch }: Repository, seed: ReleaseSeed): Release {
  return {
    ...{ name: null, body: null, draft: false, prerelease: false, isLatest: true, assets: [] },
    ...{ target: defaultBranch, createdAt: LONG_AGO },
    ...seed,
  };
}
