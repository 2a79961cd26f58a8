/** DSH counts cached input apart from the rest, and leaves out a cache count that is zero. */
import { allow, isLaterRecord } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import type { Usage } from '../../transcripts/summary.ts';

/** A Copilot credit is 10^9 of these units, and costs one cent. */
const NANO_AIU_PER_DOLLAR = 1e11;
const STAMP_FORMAT = 1;

export function usageOfReply({ message, usage }: Fields, at: number, onLaterStamp: () => void): Usage {
  const { model, replayState } = fieldsOf(fieldsOf(message).source);
  // The Copilot plugin stamps a reply with its charge, and with the model that `auto` stood for.
  const { copilot } = fieldsOf(fieldsOf(replayState).response);
  const isLater = isLaterRecord(copilot, STAMP_FORMAT);
  if (isLater) onLaterStamp();
  const stamp = isLater ? {} : fieldsOf(copilot);
  const nanoAiu = allow.count(fieldsOf(stamp.credits).nanoAiu);
  return {
    at,
    source: 'assistant/message',
    model: allow.name(stamp.model ?? model),
    tokens: tokensIn(fieldsOf(usage)),
    ...(nanoAiu !== null && { dollars: nanoAiu / NANO_AIU_PER_DOLLAR }),
  };
}

/** A summary need not come from a model. */
export function usageOfCompaction({ model, usage, llmStreamCall }: Fields, at: number): Usage[] {
  if (usage === undefined && llmStreamCall !== true) return [];
  return [{ at, source: 'compaction/summary', model: allow.name(model), tokens: tokensIn(fieldsOf(usage)) }];
}

function tokensIn(usage: Fields): Usage['tokens'] {
  const outputTokens = allow.count(usage.outputTokens);
  const uncached = allow.count(usage.inputTokens);
  if (uncached === null)
    return { inputTokens: null, cacheReadTokens: null, cacheWriteTokens: null, outputTokens };
  const cacheReadTokens = allow.count(usage.cacheReadTokens) ?? 0;
  const cacheWriteTokens = allow.count(usage.cacheWriteTokens) ?? 0;
  const inputTokens = uncached + cacheReadTokens + cacheWriteTokens;
  return { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens };
}
