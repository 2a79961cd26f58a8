/** What sessions cost, from the dollars that a host recorded or else from the user's prices. */
import { observed, sum, unknown, type Total } from '@dsh-tack/evidence';
import { ByName } from '../session-analysis/by-name.ts';
import { TOKEN_KINDS, type Usage } from '../transcripts/summary.ts';
import type { PriceTable } from './price-table.ts';

const NO_TABLE = 'Some usage has no recorded cost. Give --pricing-table to price its tokens.';
const NO_USAGE = 'Some sessions record no usage.';
const INCOMPLETE = 'Some token counts are not recorded.';

export class CostTally {
  readonly #prices: PriceTable | null;
  readonly #dollars = new Map<string, number>();
  readonly #reasons = new Set<string>();
  readonly #unpriced = new ByName(() => 0);

  constructor(prices: PriceTable | null) {
    this.#prices = prices;
  }

  addSession(usages: readonly Usage[], didWork: boolean): void {
    if (usages.length === 0 && didWork) this.#reasons.add(NO_USAGE);
    for (const usage of usages) {
      if (usage.dollars !== undefined) this.#add('recorded by the host', usage.dollars);
      else if (this.#prices === null) this.#reasons.add(NO_TABLE);
      else this.#price(usage, this.#prices);
    }
  }

  result(): Total {
    const unpriced = this.#unpriced
      .ranked(Number)
      .map(([model]) => `The price table lacks a price for ${model ?? 'an unnamed model'}.`);
    const terms = [
      ...Array.from(this.#dollars, ([source, dollars]) => observed(Number(dollars.toFixed(6)), source)),
      ...[...this.#reasons, ...unpriced].map(unknown),
    ];
    return terms.length === 0 ? unknown('No usage was read.') : sum(terms);
  }

  #price({ model, tokens }: Usage, prices: PriceTable): void {
    const price = prices.get(model?.toLowerCase() ?? '');
    if (price === undefined) {
      this.#unpriced.get(model);
      return;
    }
    const { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens } = tokens;
    if (inputTokens === null || outputTokens === null) this.#reasons.add(INCOMPLETE);
    const uncached = (inputTokens ?? 0) - (cacheReadTokens ?? 0) - (cacheWriteTokens ?? 0);
    for (const kind of TOKEN_KINDS) {
      const count = kind === 'inputTokens' ? uncached : (tokens[kind] ?? 0);
      if (count <= 0) continue;
      const perMillion = price[kind];
      if (perMillion === null) this.#unpriced.get(model);
      else this.#add('the price table', (count * perMillion) / 1e6);
    }
  }

  #add(source: string, dollars: number): void {
    this.#dollars.set(source, (this.#dollars.get(source) ?? 0) + dollars);
  }
}
