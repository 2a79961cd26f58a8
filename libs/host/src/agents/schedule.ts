/** The host ships a schedule plugin, which no profile of rc.8 mounts. */
import type { Context } from '@deepseek-ai/cordis';
import { createLog } from '../plugin/log.ts';

/**
 * Gives one agent the schedule tools, unless the host gives them to all. Call it in `setup`.
 * On a host where it cannot be done, the agent works without them.
 */
export async function mountSchedule(agentCtx: Context): Promise<void> {
  try {
    const schedule = await import('@deepseek-ai/dsh-schedule');
    if (agentCtx.registry.has(schedule)) return;
    // The registry knows a plugin by its `apply`, so ours is never taken for the host's own.
    await agentCtx.plugin({ ...schedule, apply: (ctx: Context) => schedule.apply(ctx) });
  } catch (error) {
    createLog(agentCtx).warn('Schedules are off for this session', error);
  }
}
