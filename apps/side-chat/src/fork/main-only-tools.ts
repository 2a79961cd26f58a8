/** Another plugin may give tools to main's agent alone. A request without them would miss the provider's cache. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { ToolSchema } from '@deepseek-ai/dsh-llm';
import type { SessionEvent, SessionId } from '@deepseek-ai/dsh-session';
import type { ToolDefinition } from '@deepseek-ai/dsh-tools';
import { service } from '@dsh-tack/host';

const NO_OUTPUT: ToolDefinition['output'] = { schema: { type: 'null' }, render: () => [] };

/** Nothing where the log does not tell them: in code mode, the system prompt describes the tools behind `run_code`. */
export function toolsOfLastRequest(events: readonly SessionEvent[]): readonly ToolSchema[] | undefined {
  const tools = events.findLast((event) => event.type === 'request/header')?.data.header.tools;
  return tools?.some(({ name }) => name === 'run_code') ? undefined : tools;
}

/**
 * Lists each such tool for the side agent, but refuses its calls, since it acts for main.
 * `cached` are the tools of the request that the next should repeat. They are known even while main is not in memory.
 */
export function listMainOnlyTools(
  ctx: Context,
  mainId: string,
  side: Agent,
  cached: readonly ToolSchema[] | undefined,
): void {
  const main = service(ctx, 'agents').get(mainId as SessionId);
  const wanted = cached ?? (main ? ctx.tools.schemas(main) : []);
  // The host gathers all of an agent's tools anew for each `get`.
  const listed = new Set(ctx.tools.schemas(side).map(({ name }) => name));
  for (const schema of wanted.filter(({ name }) => !listed.has(name))) {
    const output = main ? ctx.tools.get(schema.name, main)?.output : NO_OUTPUT;
    if (output === undefined) continue;
    const refusal = `${schema.name} works only in the main session. Tell the user to ask for it there.`;
    service(side.ctx, 'tools').register({
      ...schema,
      output,
      execute: () => Promise.reject(new Error(refusal)),
    });
  }
}
