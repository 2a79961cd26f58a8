/** Stops an agent's turn, and empties its inbox. */
import type { Agent } from '@deepseek-ai/dsh-agent';

/**
 * The cause is the abort reason of the model request, and then goes into the log.
 * Node's `fetch` adds a stack to that reason if it can, and the host then cannot log the turn's end.
 */
export function cancelAgent(agent: Agent, kind: 'user' | 'disposed'): void {
  agent.cancel(Object.freeze({ kind }));
}
