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

function allowanceOf(account: Account): { entitlement: number; used: number } {
  return account.billing === 'requests'
    ? { entitlement: account.allowanceRequests, used: account.premiumRequests }
    : {
        entitlement: account.allowanceNanoAiu / NANO_AIU_PER_CREDIT,
        used: account.spentNanoAiu / NANO_AIU_PER_CREDIT,
      };
}

export function isSpent(account: Account): boolean {
  const { entitlement, used } = allowanceOf(account);
  return used >= entitlement;
}

export function quotaOf(account: Account): Record<string, number> {
  const { billing } = account;
  const { entitlement, used } = allowanceOf(account);
  const credits = billing === 'credits' || billing === 'pooled' ? { credits_used: used } : {};
  if (billing === 'pooled' || billing === 'quiet-pooled') {
    return { entitlement: 0, remaining: 0, percent_remaining: 100, ...credits };
  }
  const left = Math.max(0, entitlement - used);
  const percent = left === 0 ? 0 : (100 * left) / entitlement;
  return { entitlement, remaining: Math.floor(left), percent_remaining: percent, ...credits };
}

export function quotaHeaderOf(account: Account): Record<string, string> {
  const { entitlement, percent_remaining: percent, credits_used: used } = quotaOf(account);
  const snapshot = new URLSearchParams({
    ent: String(entitlement),
    rem: String(percent),
    rst: `${account.resetDate}T00:00:00Z`,
    ...(used !== undefined && { crUsed: String(used) }),
  });
  return { 'x-quota-snapshot-premium_interactions': snapshot.toString() };
}
