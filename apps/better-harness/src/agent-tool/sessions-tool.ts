/** The tool through which an agent in DSH gets a review, or what `session-analysis` prints. */
import type { Context } from '@deepseek-ai/cordis';
import * as z from 'zod';
import { defineTool } from '@dsh-tack/host';
import { HOST_PROFILES } from '../hosts/profiles.precomputed.ts';
import type { ViewName } from '../session-analysis/views.ts';
import type { Scanner } from './scanner.ts';

/** The longest path of most systems. An error quotes what it refuses. */
export const MAX_SCOPE_LENGTH = 4096;

const VIEWS = {
  review: "findings on the project's set-up for agents, each with its evidence, fix and check",
  'usage-summary': 'sessions, prompts, tool calls and tokens, in all and by model',
  facts: 'tools, checks, skills, subagents, hooks and permissions with their outcomes, and each session',
} satisfies Record<ViewName | 'review', string>;

const scopeText = z.string().max(MAX_SCOPE_LENGTH);

// The hosts' folders are the user's to set, so the model has no parameter for them.
const parameters = z.strictObject({
  view: z
    .enum(Object.keys(VIEWS) as (keyof typeof VIEWS)[])
    .default('usage-summary')
    .describe(
      Object.entries(VIEWS)
        .map(([name, description]) => `${name}: ${description}.`)
        .join(' '),
    ),
  platform: z
    .enum([...HOST_PROFILES.map(({ id }) => id), 'all'])
    .default('all')
    .describe('Whose transcripts to read.'),
  workspace: scopeText.optional().describe("Project folder. Default: this session's."),
  since: scopeText.optional().describe('ISO date or time, UTC. Default: no limit.'),
  until: scopeText.optional().describe('ISO date or time, UTC, not included. Default: no limit.'),
});

export const SESSIONS_TOOL = {
  name: 'better_harness_sessions',
  description: `Reviews or counts what coding agents (${HOST_PROFILES.map(({ name }) => name).join(', ')}) did in a workspace, from their local transcripts. Gives no prompts, commands or output.`,
  parameters,
};

export function addSessionsTool(ctx: Context, scan: Scanner): void {
  ctx.tools.register(
    defineTool({
      ...SESSIONS_TOOL,
      readOnly: true,
      execute({ view, ...scope }, { agent, signal }) {
        const request = { ...scope, cwd: agent?.session.header.cwd ?? process.cwd() };
        return scan({ view, request, language: 'en' }, signal);
      },
      render: ({ text }) => text,
    }),
  );
}
