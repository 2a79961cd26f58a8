/** The views of `session-analysis`. The command line and the agent's tool both offer exactly these. */
import type { Scope } from '../scope/scope.ts';
import { facts, type Facts } from './facts.ts';
import type { ScanOptions } from './scan.ts';
import { usageSummary, type UsageSummary } from './usage-summary.ts';

export type Report = UsageSummary | Facts;

interface View {
  readonly description: string;
  readonly run: (scope: Scope, options?: ScanOptions) => Promise<Report>;
}

export type ViewName = 'usage-summary' | 'facts';

export const VIEWS: Readonly<Record<ViewName, View>> = {
  'usage-summary': {
    description: 'sessions, prompts, tool calls and tokens, in all and by model',
    run: usageSummary,
  },
  facts: {
    description:
      'tools, checks, skills, subagents, hooks and permissions with their outcomes, and each session',
    run: facts,
  },
};
