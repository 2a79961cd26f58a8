/** Adds up the days, for the page and the analyzer alike. */
import { totalOf, type Aggregates } from './aggregates.ts';
import { OPERATIONS, type Duration, type Operation, type Outcome } from './words.ts';

export interface Summary {
  /** The first and last day in UTC on which anything was counted. */
  readonly period: { readonly from: string; readonly to: string } | null;
  /** One that was never seen is left out, since nothing says that it did not happen. */
  readonly operations: readonly {
    readonly operation: Operation;
    readonly count: number;
    readonly outcomes: Partial<Record<Outcome, number>>;
    readonly durations: Partial<Record<Duration, number>>;
  }[];
  readonly gaps: Aggregates['gaps'];
}

export function summaryOf({ rows, gaps }: Aggregates): Summary {
  const days = rows.map(({ day }) => day).sort();
  const [from, to] = [days[0], days.at(-1)];
  const operations = OPERATIONS.map((operation) => {
    const own = rows.filter((row) => row.operation === operation);
    const countsBy = (field: 'outcome' | 'duration'): Record<string, number> =>
      Object.fromEntries(
        [...Map.groupBy(own, (row) => row[field])].map(([word, some]) => [word, totalOf(some)]),
      );
    return { operation, count: totalOf(own), outcomes: countsBy('outcome'), durations: countsBy('duration') };
  });
  return {
    period: from && to ? { from, to } : null,
    operations: operations.filter(({ count }) => count > 0),
    gaps,
  };
}
