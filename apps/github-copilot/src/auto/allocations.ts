/** Sums draws by model, so that what was expected can be held against what happened. */
import type { Allocation, Observation } from './contract.ts';

export function allocationsOf(observations: readonly Observation[]): Allocation[] {
  const entries = observations.flatMap(({ chosen, candidates }) =>
    candidates.map(({ model, chance }) => ({ model, chance, won: model === chosen })),
  );
  return [...Map.groupBy(entries, ({ model }) => model)]
    .map(([model, draws]) => ({
      model,
      opportunities: draws.length,
      expected: draws.reduce((total, { chance }) => total + chance, 0),
      selected: draws.filter(({ won }) => won).length,
    }))
    .sort((left, right) => right.expected - left.expected);
}
