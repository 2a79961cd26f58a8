/** Reads what a model costs. A price that is missing, or whose unit is unknown, stays unknown. */
import * as z from 'zod';
import { optional } from '../access/replies.ts';
import type { CopilotModel, TokenPrices } from './model.ts';

const MILLION = 1_000_000;

const price = optional(z.number().nonnegative());
const count = optional(z.int().positive());
const tier = z.object({
  input_price: price,
  output_price: price,
  cache_price: price,
  cache_write_price: price,
  context_max: count,
});

export const billing = z.object({
  multiplier: price,
  token_prices: optional(
    z.object({ batch_size: count, default: optional(tier), long_context: optional(tier) }),
  ),
});

type PriceFields = Pick<CopilotModel, 'multiplier' | 'prices' | 'longContextPrices' | 'standardPriceTokens'>;

export function priceFieldsOf({
  multiplier,
  token_prices: tiers,
}: z.output<typeof billing> = {}): PriceFields {
  return {
    multiplier,
    prices: pricesOf(tiers?.default, tiers?.batch_size),
    longContextPrices: pricesOf(tiers?.long_context, tiers?.batch_size),
    standardPriceTokens: tiers?.default?.context_max,
  };
}

function pricesOf(
  found: z.output<typeof tier> | undefined,
  batch: number | undefined,
): TokenPrices | undefined {
  if (found?.input_price === undefined || found.output_price === undefined || !batch) return undefined;
  const scale = MILLION / batch;
  return {
    input: found.input_price * scale,
    output: found.output_price * scale,
    cacheRead: found.cache_price && found.cache_price * scale,
    cacheWrite: found.cache_write_price && found.cache_write_price * scale,
  };
}
