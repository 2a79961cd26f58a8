/** The configured-assets lane: what the hosts in scope are set up with, and what is wrong with it. */
import type { ProjectProfile } from '../project/profile.ts';
import type { Scope } from '../scope/scope.ts';
import type { Inventory } from './inventory.ts';

export interface AssetOptions {
  readonly includeUserHome: boolean;
  readonly includeMemories?: boolean | undefined;
  readonly project: Pick<ProjectProfile, 'checks' | 'tasks'>;
}

export function collectAssets(_scope: Scope, options: AssetOptions): Promise<Inventory> {
  return Promise.resolve({ includesUserHome: options.includeUserHome, assets: [], issues: [] });
}
