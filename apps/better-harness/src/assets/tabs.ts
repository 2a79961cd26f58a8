/** The kinds of asset as `agent-customize` names them. */
import type { AssetKind } from './inventory.ts';

export const TABS = {
  plugins: 'plugin',
  mcps: 'mcp',
  skills: 'skill',
  agents: 'agent',
  rules: 'rule',
  commands: 'command',
  hooks: 'hook',
  marketplaces: 'marketplace',
  memories: 'memory',
} as const satisfies Record<string, AssetKind>;

export interface ManageRequest {
  readonly tab: keyof typeof TABS;
  readonly query?: string;
  /** `workspace` is another word for `project`. */
  readonly scope?: 'user' | 'project' | 'workspace';
  readonly groupBy: 'source' | 'scope' | 'host';
}
