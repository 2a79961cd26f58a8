/** The prices that a user supplies. None is built in, because a stale price is an invented one. */
import type { PerToken } from '../transcripts/summary.ts';

/** US dollars for a million tokens, by model name in lower case. `inputTokens` prices uncached input. */
export type PriceTable = ReadonlyMap<string, PerToken<number | null>>;

export function readPriceTable(path: string | undefined): PriceTable | null {
  return path === undefined ? null : new Map();
}
