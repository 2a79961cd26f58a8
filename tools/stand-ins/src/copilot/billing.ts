/** Prices a request, and reports an account's allowance from the same figures. */
import type { Account } from './world.ts';

const BATCH_SIZE = 1_000_000;
const NANO_AIU_PER_BATCH = { input: 100e9, output: 500e9 };
const NANO_AIU_PER_CREDIT = 1e9;

export interface Tokens {
  readonly input: number;
  readonly output: number;
}

export interface CopilotUsage {
  readonly token_details: readonly object[];
  readonly total_nano_aiu: number;
}

/** Somewhat more than the usual estimate of four characters a token. */
export function countTokens(characters: number): number {
  return Math.ceil(characters / 3.6);
}

export function usageOf(tokens: Tokens): CopilotUsage {
  const details = (['input', 'output'] as const).map((type) => ({
    token_type: type,
    token_count: tokens[type],
    batch_size: BATCH_SIZE,
    cost_per_batch: NANO_AIU_PER_BATCH[type],
  }));
  return {
    token_details: details,
    total_nano_aiu: details.reduce(
      (total, line) => total + line.token_count * (line.cost_per_batch / BATCH_SIZE),
      0,
    ),
  };
}

export function quotaOf({ allowanceNanoAiu, spentNanoAiu }: Account): Record<string, number> {
  const left = Math.max(0, allowanceNanoAiu - spentNanoAiu);
  return {
    entitlement: allowanceNanoAiu / NANO_AIU_PER_CREDIT,
    remaining: Math.floor(left / NANO_AIU_PER_CREDIT),
    percent_remaining: left === 0 ? 0 : (100 * left) / allowanceNanoAiu,
    credits_used: spentNanoAiu / NANO_AIU_PER_CREDIT,
  };
}

export function quotaHeaderOf(account: Account): Record<string, string> {
  const { entitlement, percent_remaining: percent } = quotaOf(account);
  const snapshot = { ent: String(entitlement), rem: String(percent), rst: `${account.resetDate}T00:00:00Z` };
  return { 'x-quota-snapshot-premium_interactions': new URLSearchParams(snapshot).toString() };
}
