/** Prices a request, and reports an account's allowance from the same figures. */
import type { ModelEntry } from './models.ts';
import type { Account } from './world.ts';

type Prices = NonNullable<NonNullable<ModelEntry['billing']>['token_prices']>;

const UNLISTED_PRICES: Prices = { batch_size: 1_000_000, default: { input_price: 100, output_price: 500 } };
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

export function usageOf(tokens: Tokens, prices = UNLISTED_PRICES): CopilotUsage {
  const isLong = tokens.input > (prices.default.context_max ?? Infinity);
  const tier = (isLong ? prices.long_context : undefined) ?? prices.default;
  const details = (['input', 'output'] as const).map((type) => ({
    token_type: type,
    token_count: tokens[type],
    batch_size: prices.batch_size,
    cost_per_batch: Math.round(tier[`${type}_price`] * NANO_AIU_PER_CREDIT),
  }));
  return {
    token_details: details,
    total_nano_aiu: details.reduce(
      (total, line) => total + Math.round(line.token_count * (line.cost_per_batch / line.batch_size)),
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
  return {
    entitlement,
    remaining: Math.floor(left),
    quota_remaining: left,
    percent_remaining: percent,
    ...credits,
  };
}

export function quotaHeaderOf(account: Account): Record<string, string> {
  const { entitlement, percent_remaining: percent, credits_used: used } = quotaOf(account);
  const snapshot = new URLSearchParams({
    ent: String(entitlement),
    rem: String(percent),
    ov: '0.0',
    ovPerm: 'false',
    rst: `${account.resetDate}T00:00:00Z`,
    ...(used !== undefined && { crUsed: String(used) }),
  });
  return { 'x-quota-snapshot-premium_interactions': snapshot.toString() };
}
