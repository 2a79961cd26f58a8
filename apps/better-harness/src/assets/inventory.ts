/** What is configured for coding agents. Being listed here never means that it was used. */
import type { Severity } from '../findings/finding.ts';

export const ASSET_KINDS = [
  'rule',
  'skill',
  'agent',
  'command',
  'hook',
  'mcp',
  'plugin',
  'marketplace',
  'memory',
] as const;
export type AssetKind = (typeof ASSET_KINDS)[number];

export interface Asset {
  readonly kind: AssetKind;
  /** From the user's file: any text, which must stay text wherever it is shown. */
  readonly name: string;
  readonly scope: 'project' | 'user';
  /** With forward slashes: relative to the workspace, or starting with `~/` or `$<host id>/`. Never absolute. */
  readonly path: string;
  /** The ids of all the hosts that load it, whether or not they are in scope. */
  readonly hosts: readonly string[];
  readonly bytes: number;
  /** MCP servers and plugins: set when the settings turn it off. */
  readonly disabled?: true;
  /** Plugins: the installed version, if the host records it. */
  readonly version?: string;
  /** Rules and skills: equal for equal content, whatever its line ends. */
  readonly digest: string | null;
  /** Rules: the commands of the project's checks that the text names. */
  readonly namedChecks: readonly string[];
  /** Rules: the paths of other rules that it includes, links to or is a symbolic link to. */
  readonly refersTo: readonly string[];
}

export type LintRule =
  | 'unreadable-asset'
  | 'no-instructions'
  | 'instructions-too-long'
  | 'instructions-without-check'
  | 'instructions-without-limits'
  | 'dead-link'
  | 'missing-path'
  | 'missing-script'
  | 'bad-front-matter'
  | 'skill-description'
  | 'skill-name-mismatch'
  | 'skill-too-long'
  | 'agent-prompt-size'
  | 'agent-unbounded-tools'
  | 'hook-duplicate'
  | 'hook-broad-matcher'
  | 'hook-missing-script'
  | 'hook-unsafe-input'
  | 'mcp-literal-secret'
  | 'mcp-no-target'
  | 'mcp-no-tls'
  | 'mcp-unpinned-runner'
  | 'plugin-name-collision';

export interface LintIssue {
  readonly rule: LintRule;
  readonly severity: Severity;
  /** As in `Asset`. */
  readonly path: string;
  readonly line: number | null;
  /** What it is about, such as a server's name or the missing script. Never a value from a setting. */
  readonly subject: string | null;
}

export interface Inventory {
  readonly includesUserHome: boolean;
  /** With the project's rules and skills for every host, to show what a host in scope cannot see. */
  readonly assets: readonly Asset[];
  readonly issues: readonly LintIssue[];
}
