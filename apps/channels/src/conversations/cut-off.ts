/** A task that was cut off stays in the history with no answer, where the model would take it up again. */
import type { Agent } from '@deepseek-ai/dsh-agent';
import { eventsOf, pluginMessage } from '@dsh-tack/host';

const REMINDER =
  'The previous turn was stopped before it finished, and the user knows. Do not go on with its requests unless the next message asks you to.';

/** Call it just before giving the agent a new turn. */
export function remindOfCutOff(agent: Agent): void {
  if (agent.status !== 'idle') return;
  const last = eventsOf(agent.session).findLast(({ type }) => type === 'turn/start' || type === 'turn/end');
  if (last === undefined) return;
  if (last.type !== 'turn/end' || ['aborted', 'interrupted'].includes(last.data.reason.kind)) {
    agent.inject(pluginMessage(agent.session, 'dsh-channels', REMINDER));
  }
}
