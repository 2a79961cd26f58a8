/** What a request would cost on each of some models, and how that changes their weights. */
import type { CopilotModel } from '../models/model.ts';
import type { Mode } from './modes.ts';

/** The length of a reply is not known beforehand. */
const ASSUMED_OUTPUT_TOKENS = 1000;
/** How sharply each mode turns away from a dearer model. */
const STEEPNESS: Readonly<Record<Mode, number>> = { efficiency: 4, balance: 1, intelligence: 0 };
/** Keeps a chance for the dearest model. */
const MIN_FACTOR = 0.02;

export interface Load {
  readonly promptTokens: number;
  /** The model that answered last, and how much of the prompt is still in its cache. */
  readonly previous?: { readonly model: string; readonly cachedTokens: number } | undefined;
}

/** In one unit for all: by tokens if any of them is priced so, else by multiplier. */
export function costsOf(models: readonly CopilotModel[], load: Load): (number | undefined)[] {
  const byTokens = models.some(({ prices }) => prices !== undefined);
  return models.map((model) => (byTokens ? tokenCostOf(model, load) : model.multiplier));
}

function tokenCostOf(model: CopilotModel, { promptTokens, previous }: Load): number | undefined {
  const isLong = promptTokens > (model.standardPriceTokens ?? Infinity);
  const prices = isLong ? model.longContextPrices : model.prices;
  if (prices === undefined) return undefined;
  const { input, output, cacheRead = input, cacheWrite = input } = prices;
  const cached = previous?.model === model.id ? Math.min(previous.cachedTokens, promptTokens) : 0;
  return (
    cached * cacheRead +
    (promptTokens - cached) * Math.max(input, cacheWrite) +
    ASSUMED_OUTPUT_TOKENS * output
  );
}

/** 1 for the cheapest and less for the others. Only ratios count, so the unit does not matter. */
export function priceFactors(costs: readonly (number | undefined)[], mode: Mode): number[] {
  // An unknown price counts as the dearest known one, and beside free models as not free.
  const dearest = Math.max(0, ...costs.filter((cost) => cost !== undefined)) || 1;
  const shares = costs.map((cost) => (cost ?? dearest) / dearest);
  // Without this cushion a free model would be infinitely better than one that costs next to nothing.
  const cushion = shares.reduce((total, share) => total + share, 0) / shares.length / 2 || 1;
  const cheapest = Math.min(...shares);
  return shares.map((share) =>
    Math.max(MIN_FACTOR, ((cheapest + cushion) / (share + cushion)) ** STEEPNESS[mode]),
  );
}
