/** The tools of a session that has no agent, for presenting the calls in its log. */
import type { Context } from '@deepseek-ai/cordis';
import type { ToolDefinition } from '@deepseek-ai/dsh-tools';
import { presetIdOf } from '../agents/presets.ts';
import { service } from '../plugin/seams.ts';
import type { SessionLog } from '../sessions/log.ts';

/** If the preset is gone, or the host cannot lend it, only the tools that every session has are found. */
export async function storedToolsOf(
  ctx: Context,
  log: SessionLog,
): Promise<(name: string) => ToolDefinition | undefined> {
  const presets: Partial<Context['agentPresets']> | undefined = ctx.get('agentPresets');
  const scope = await presets?.standingKeyFor?.(presetIdOf(log)).catch(() => undefined);
  return (name) => service(ctx, 'tools').get(name, scope);
}
