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

export interface Asset {
  readonly id: number;
  readonly name: string;
  readonly bytes: Buffer;
  /** `open` is what an upload that broke off leaves. */
  state: 'uploaded' | 'open';
}

export interface Release extends Required<Omit<ReleaseSeed, 'assets' | 'draft'>> {
  draft: boolean;
  readonly assets: Asset[];
}

let lastAssetId = 0;

export function assetOf(name: string, bytes: Buffer): Asset {
  return { id: ++lastAssetId, name, bytes, state: 'uploaded' };
}

export const releasesOf = stateOf((repository: Repository) =>
  (repository.seed.releases ?? []).map((seed) => releaseOf(repository, seed)),
);

export function releaseOf({ defaultBranch }: Repository, seed: ReleaseSeed): Release {
  return {
    ...{ name: null, body: null, draft: false, prerelease: false, isLatest: true },
    ...{ target: defaultBranch, createdAt: LONG_AGO },
    ...seed,
    assets: (seed.assets ?? []).map((name) => assetOf(name, Buffer.alloc(2048))),
  };
}
