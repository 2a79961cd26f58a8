/** An agent's own compaction engine. On the web profile each preset mounts one, or none. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-agent-presets';
import type { CompactionEngine } from '@deepseek-ai/dsh-compaction';

/** Only one that says it may compact unasked, as the host's does in its config. */
export function automaticCompactionOf(ctx: Context, agent: Agent): CompactionEngine | undefined {
  const engine: (CompactionEngine & { readonly config?: { readonly auto?: unknown } }) | undefined =
    ctx.get('agentPresets')?.serviceFor(agent, 'compaction') ?? ctx.get('compaction');
  return engine?.config?.auto === true ? engine : undefined;
}
