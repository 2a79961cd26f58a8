/** The usage on an `assistant` row. Its prompt count includes the cache, and Qwen counts no writes to it. */
import { allow } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import type { Usage } from '../../transcripts/summary.ts';

export function usageIn(row: Fields, at: number): Usage | null {
  const usage = fieldsOf(row.usageMetadata);
  const inputTokens = allow.count(usage.promptTokenCount);
  const answer = allow.count(usage.candidatesTokenCount);
  if (!inputTokens && !answer) return null;
  const thoughts = allow.count(usage.thoughtsTokenCount) ?? 0;
  // Gemini counts thoughts apart from the answer and other providers inside it, which only the total shows.
  const areApart = answer !== null && usage.totalTokenCount === (inputTokens ?? 0) + answer + thoughts;
  return {
    at,
    source: 'usageMetadata',
    model: allow.name(row.model),
    tokens: {
      inputTokens,
      cacheReadTokens: allow.count(usage.cachedContentTokenCount),
      cacheWriteTokens: 0,
      outputTokens: areApart ? answer + thoughts : answer,
    },
  };
}
