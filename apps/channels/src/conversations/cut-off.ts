/** A task that was cut off stays in the history with no answer, where the model would take it up again. */
import type { Agent } from '@deepseek-ai/dsh-agent';
import { pluginMessage } from '@dsh-tack/host';
import type { Turn } from '../receipts/fates.ts';

const REMINDER =
  'The previous turn was stopped before it finished, and the user knows. Do not go on with its requests unless the next message asks you to.';

/** Call it just before giving the agent a new turn. */
export function remindOfCutOff(agent: Agent, lastTurn: Turn | undefined): void {
  if (agent.status === 'idle' && ['aborted', 'interrupted'].includes(lastTurn?.ending?.kind ?? '')) {
    agent.inject(pluginMessage(agent.session, 'dsh-channels', REMINDER));
  }
}
