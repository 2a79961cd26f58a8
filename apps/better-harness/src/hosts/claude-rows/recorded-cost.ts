/**
 * `cost-state` is the running total of a session and its subagents. What it grew by is shared among the responses
 * since the one before, by their tokens, so that a time window takes its part.
 */
import type { Fields } from '../../transcripts/fields.ts';
import type { Usage } from '../../transcripts/summary.ts';

export interface CostState {
  readonly dollars: number;
  /** When the total started from zero. A resume and a fork carry both on. */
  readonly countedFrom: number;
  /** The host met a model that it has no price for, and guessed. */
  readonly isGuessed: boolean;
  /** How many responses came before it. */
  readonly responses: number;
}

export function costStateOf(row: Fields, responses: number): CostState | null {
  const { totalCostUSD: dollars, startTime, hasUnknownModelCost } = row;
  if (typeof dollars !== 'number' || !Number.isFinite(dollars) || dollars < 0) return null;
  const countedFrom = typeof startTime === 'number' ? startTime : 0;
  return { dollars, countedFrom, isGuessed: hasUnknownModelCost === true, responses };
}

export function withCost(
  responses: readonly Usage[],
  states: readonly CostState[],
  startedAt: number,
): Usage[] {
  const priced = [...responses];
  let previous: CostState | undefined;
  for (const state of states) {
    const before = previous?.countedFrom === state.countedFrom ? previous.dollars : 0;
    const covered = [...responses.slice(previous?.responses ?? 0, state.responses).entries()].filter(
      ([, { at }]) => at >= state.countedFrom,
    );
    // With nothing to put it on, the growth waits for the next response.
    if (covered.length === 0) continue;
    // A fork's first total includes its parent's, and does not say how much that was.
    const isInherited = covered.some(([, { at }]) => at < startedAt);
    if (!isInherited && !state.isGuessed && state.dollars >= before) {
      const perToken = (state.dollars - before) / covered.reduce((sum, [, usage]) => sum + sizeOf(usage), 0);
      for (const [offset, usage] of covered)
        priced[(previous?.responses ?? 0) + offset] = { ...usage, dollars: perToken * sizeOf(usage) };
    }
    previous = state;
  }
  return priced;
}

function sizeOf({ tokens }: Usage): number {
  return Math.max(1, (tokens.inputTokens ?? 0) + (tokens.outputTokens ?? 0));
}
