/** The views of `session-analysis`. The command line and the agent's tool both offer exactly these. */
import { facts, type Facts } from './facts.ts';
import { usageSummary, type UsageSummary } from './usage-summary.ts';

export const VIEWS = {
  'usage-summary': {
    description: 'sessions, prompts, tool calls and tokens, in all and by model',
    run: usageSummary,
  },
  facts: {
    description:
      'tools, checks, skills, subagents, hooks and permissions with their outcomes, and each session',
    run: facts,
  },
} as const;

export type ViewName = keyof typeof VIEWS;

export type Report = UsageSummary | Facts;
