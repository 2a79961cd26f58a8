/** Takes a message out of an agent's inbox for good. */
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { MessageId } from '@deepseek-ai/dsh-llm';
import { pluginMessage } from '@dsh-tack/host';

/**
 * Gives whether it was still waiting. In the log, a plain removal looks the same as one by a host that is
 * stopping, after which the message comes back. So this replaces it, and removes the replacement.
 */
export function withdraw({ inbox, session }: Agent, questionId: string): boolean {
  const replacement = pluginMessage(session, 'side-chat', 'The user took a message back.');
  return inbox.replace(questionId as MessageId, replacement) && inbox.remove(replacement.id);
}
