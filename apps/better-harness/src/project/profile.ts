/** What the project itself offers an agent: checks, CI and a history. */
import type { Total } from '@dsh-tack/evidence';
import type { Check } from '../transcripts/checks.ts';

export interface OfferedCheck {
  readonly kind: Check['kind'];
  /** How to run it, such as `pnpm test`. */
  readonly command: string;
  /** The file that defines it, relative to the workspace. */
  readonly path: string;
}

export interface Commit {
  readonly sha: string;
  readonly at: number;
  readonly files: number;
  readonly added: number;
  readonly deleted: number;
}

export interface History {
  /** In the window, latest first. Messages and authors are left out, so that a report is safe to share. */
  readonly commits: readonly Commit[];
  /** `partial` when the window holds more commits than are read. */
  readonly commitCount: Total;
  /** The files changed most often in the window. */
  readonly churn: readonly { readonly path: string; readonly commits: number }[];
  readonly diff: {
    readonly files: number;
    readonly added: number;
    readonly deleted: number;
    readonly untracked: number;
  };
}

export interface ProjectProfile {
  readonly name: string;
  readonly checks: readonly OfferedCheck[];
  /** The tasks that each runner defines, such as `{ npm: ['test', 'build'], make: ['all'] }`. */
  readonly tasks: Readonly<Record<string, readonly string[]>>;
  /** Such as a `package.json` that is not JSON. Its checks and tasks are missing above. */
  readonly brokenTaskFiles: readonly string[];
  readonly ci: readonly { readonly path: string; readonly runs: readonly Check['kind'][] }[];
  readonly history: History | { readonly unavailable: 'no-repository' | 'no-git' | 'git-failed' };
}
