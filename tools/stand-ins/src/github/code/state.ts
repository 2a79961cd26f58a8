/** The rules that protect a repository's branches. */
import { stateOf, type Repository } from '../world.ts';

export interface BranchRules {
  readonly requiresPullRequest?: boolean;
  readonly requiresSignatures?: boolean;
}

declare module '../world.ts' {
  interface RepositorySeed {
    /** By the name of the branch. */
    readonly protectedBranches?: Readonly<Record<string, BranchRules>>;
  }
}

export const branchRulesOf = stateOf(
  ({ seed }: Repository) => new Map(Object.entries(seed.protectedBranches ?? {})),
);
