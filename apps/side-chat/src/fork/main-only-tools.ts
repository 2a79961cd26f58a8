/** Another plugin may give tools to main's agent alone. A request without them would miss the provider's cache. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { SessionId } from '@deepseek-ai/dsh-session';
import { service } from '@dsh-tack/host';

/** Lists each such tool for the side agent as main has it, but refuses its calls, since it acts for main. */
export function listMainOnlyTools(ctx: Context, mainId: string, side: Agent): void {
  const main = service(ctx, 'agents').get(mainId as SessionId);
  if (main === undefined) return;
  // The host gathers all of an agent's tools anew for each `get`.
  const listed = new Set(ctx.tools.schemas(side).map(({ name }) => name));
  for (const schema of ctx.tools.schemas(main).filter(({ name }) => !listed.has(name))) {
    const tool = ctx.tools.get(schema.name, main);
    if (tool === undefined) continue;
    const refusal = `${schema.name} works only in the main session. Tell the user to ask for it there.`;
    service(side.ctx, 'tools').register({
      ...schema,
      output: tool.output,
      execute: () => Promise.reject(new Error(refusal)),
    });
  }
}
