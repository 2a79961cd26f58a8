/** Judges a call's usage as the host's context meter will read it: the prompt tokens of the latest sample. */
import type { CallReport } from '../turns/activity.ts';
import type { UsageNotice } from './contract.ts';

/** The prompt tokens, or what is wrong with them. Undefined when the host gets no sample. */
export function sampleOf({ state, usage }: CallReport): number | UsageNotice['kind'] | undefined {
  // The host stores nothing that arrives after a cancel.
  if (usage === undefined || state === 'cancelled') return undefined;
  const { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = usage;
  const counts = [inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens];
  if (!counts.every((count) => Number.isSafeInteger(count) && count >= 0)) return 'invalid';
  const prompt = inputTokens + cacheReadTokens + cacheWriteTokens;
  if (prompt > 0) return prompt;
  return state === 'failed' ? 'failed-zero' : 'invalid';
}
