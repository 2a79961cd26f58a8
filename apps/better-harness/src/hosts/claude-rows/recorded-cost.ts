/**
 * `cost-state` has a session's running cost for each model. What that grew by is shared among the responses since
 * the state before, by their tokens, so that a time window takes its part.
 */
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import type { Usage } from '../../transcripts/summary.ts';

export class RecordedCost {
  #previous: Fields = {};
  #firstUnpriced = 0;

  /** Gives `dollars` to the responses that the state accounts for. */
  apply(state: Fields, responses: Usage[], startedAt: number): void {
    const recent = responses.splice(this.#firstUnpriced);
    // A resume carries the totals on only if it keeps their start.
    const before = fieldsOf(this.#previous.startTime === state.startTime ? this.#previous.modelUsage : null);
    // The host guesses at a price that it lacks, and a fork's first state includes what it copied.
    const isSound = state.hasUnknownModelCost !== true && recent.every(({ at }) => at >= startedAt);
    const rates = new Map<string | null, number | null>();
    for (const [model, now] of isSound ? Object.entries(fieldsOf(state.modelUsage)) : []) {
      // A long context is marked as in `claude-opus-4-6[1m]`, but not on the responses.
      const name = model.replace(/\[\w+\]$/, '');
      rates.set(
        name,
        rateOf(
          recent.filter((usage) => usage.model === name),
          fieldsOf(now),
          fieldsOf(before[model]),
        ),
      );
    }
    for (const usage of recent) {
      const rate = rates.get(usage.model) ?? null;
      responses.push(rate === null ? usage : { ...usage, dollars: rate * sizeOf(usage) });
    }
    this.#previous = state;
    this.#firstUnpriced = responses.length;
  }
}

/** Dollars a token. `null` if the state also covers other responses: a subagent's would be priced a second time. */
function rateOf(responses: readonly Usage[], now: Fields, before: Fields): number | null {
  const growthOf = (name: string): number => Number(now[name]) - Number(before[name] ?? 0);
  const output = responses.reduce((sum, { tokens }) => sum + (tokens.outputTokens ?? 0), 0);
  const rate = growthOf('costUSD') / responses.reduce((sum, usage) => sum + sizeOf(usage), 0);
  return growthOf('outputTokens') === output && Number.isFinite(rate) && rate >= 0 ? rate : null;
}

function sizeOf({ tokens }: Usage): number {
  return (tokens.inputTokens ?? 0) + (tokens.outputTokens ?? 0);
}
