/** An agent's own compaction engine. A preset may mount none. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { CompactionEngine } from '@deepseek-ai/dsh-compaction';
import { agentService } from './agent-service.ts';

/** Only one that says it may compact unasked, as the host's does in its config. */
export function automaticCompactionOf(ctx: Context, agent: Agent): CompactionEngine | undefined {
  const engine: (CompactionEngine & { readonly config?: { readonly auto?: unknown } }) | undefined =
    agentService(ctx, agent, 'compaction');
  return engine?.config?.auto === true ? engine : undefined;
}
