/** A service as one agent has it. On the web profile each preset mounts its own, and elsewhere the profile does. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-agent-presets';

export function agentService<Name extends string & keyof Context>(
  ctx: Context,
  agent: Agent,
  name: Name,
): Context[Name] | undefined {
  return ctx.get('agentPresets')?.serviceFor(agent, name) ?? ctx.get<Name>(name);
}
