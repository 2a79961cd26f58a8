/** Decides `X-Initiator`. Plans that count requests charge for each `user`, so each prompt gets exactly one. */
import type { GenerateOptions } from '@deepseek-ai/dsh-llm';

export type Initiator = 'user' | 'agent';

/**
 * The id of the person's message that this request answers, if it answers one.
 * The role is no guide, since tool results have the role `user`. Nor is the source alone: a subagent's task
 * has a person's source, and differs from a message typed into that subagent only by lacking the page's call id.
 */
export function promptAnsweredBy(
  { messages, purpose }: Pick<GenerateOptions, 'messages' | 'purpose'>,
  typedByPerson: boolean,
): string | undefined {
  if (purpose !== undefined) return undefined;
  const latest = messages.findLast(({ role, source }) => role === 'assistant' || source.kind === 'user');
  if (latest?.source.kind !== 'user') return undefined;
  return typedByPerson || 'rpcId' in latest.source ? latest.id : undefined;
}
