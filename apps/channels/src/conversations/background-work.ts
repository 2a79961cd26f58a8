/** What an agent goes on doing without being asked. Disposing of it ends its schedules and jobs, but not all of this. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { SessionEvent } from '@deepseek-ai/dsh-session';

interface Subagents {
  drainContinuableDescendants?(parents: readonly Agent[]): Promise<void>;
}

export function hasScheduled(events: readonly SessionEvent[]): boolean {
  return events.some(({ type }) => type.startsWith('schedule/'));
}

/** From now on, only a person can start a turn of this agent. */
export function refuseUnpromptedTurns(agentCtx: Context): void {
  agentCtx.on('agent/pre-step', async ({ step, messages }, next) =>
    step === 1 && messages.every(({ source }) => source.kind !== 'user') ? { kind: 'reject' } : next(),
  );
}

/** A background subagent outlives its parent. After this, the parent can start no other. */
export async function stopSubagents(ctx: Context, parent: Agent): Promise<void> {
  await (ctx.get('subagents') as Subagents | undefined)?.drainContinuableDescendants?.([parent]);
}
