/** The tool through which an agent in DSH gets what `session-analysis` prints. */
import type { Context } from '@deepseek-ai/cordis';
import * as z from 'zod';
import { defineTool } from '@dsh-tack/host';
import { HOSTS } from '../hosts/registry.ts';
import type { ScopeRequest } from '../scope/scope.ts';
import { VIEWS, type ViewName } from '../session-analysis/views.ts';
import { scanInThread } from './scan-thread.ts';

// The hosts' folders are the user's to set, so the model has no parameter for them.
const parameters = z.strictObject({
  view: z
    .enum(Object.keys(VIEWS) as ViewName[])
    .default('usage-summary')
    .describe(
      Object.entries(VIEWS)
        .map(([name, { description }]) => `${name}: ${description}.`)
        .join(' '),
    ),
  platform: z.enum([...HOSTS.map(({ id }) => id), 'all']).default('all'),
  workspace: z.string().optional().describe("Project folder. Default: this session's."),
  since: z.string().optional().describe('ISO date or time, UTC. Default: no limit.'),
  until: z.string().optional().describe('ISO date or time, UTC, not included. Default: no limit.'),
});

export function addSessionsTool(ctx: Context, homes: () => ScopeRequest['homes']): void {
  const disposal = new AbortController();
  const scans = new Set<Promise<unknown>>();
  ctx.effect(() => async () => {
    disposal.abort();
    await Promise.allSettled(scans);
  });

  ctx.tools.register(
    defineTool({
      name: 'better_harness_sessions',
      description: `Counts what coding agents (${HOSTS.map(({ name }) => name).join(', ')}) did in a workspace, from their local transcripts. Gives no prompts, commands or output.`,
      parameters,
      readOnly: true,
      execute({ view, ...scope }, { agent, signal }) {
        const request = { ...scope, cwd: agent?.session.header.cwd ?? process.cwd(), homes: homes() };
        const scan = scanInThread({ view, request }, AbortSignal.any([signal, disposal.signal]));
        scans.add(scan);
        return scan.finally(() => scans.delete(scan));
      },
      render: ({ text }) => text,
    }),
  );
}
