/** A figure is observed, with its source, or unknown, with the reason. Unknown is never 0. */

export interface Observed<Value> {
  readonly kind: 'observed';
  readonly value: Value;
  readonly sources: readonly string[];
}

export interface Unknown {
  readonly kind: 'unknown';
  readonly reasons: readonly string[];
}

export type Figure<Value = number> = Observed<Value> | Unknown;

/** A sum that lacks some of its terms, so its value is a lower bound. */
export interface PartialSum {
  readonly kind: 'partial';
  readonly value: number;
  readonly sources: readonly string[];
  readonly reasons: readonly string[];
}

export type Total = Figure | PartialSum;

export function observed<Value>(value: Value, source: string): Observed<Value> {
  return { kind: 'observed', value, sources: [source] };
}

export function unknown(reason: string): Unknown {
  return { kind: 'unknown', reasons: [reason] };
}

/** For formats that write an unknown figure as `null`. */
export function valueOf<Value>(figure: Figure<Value> | PartialSum): Value | number | null {
  return figure.kind === 'unknown' ? null : figure.value;
}

/** Adds what is known and says what is not. Totals can be summed again, and no terms at all give 0. */
export function sum(terms: Iterable<Total>): Total {
  const sources = new Set<string>();
  const reasons = new Set<string>();
  let value: number | undefined;
  for (const term of terms) {
    if (term.kind !== 'observed') for (const reason of term.reasons) reasons.add(reason);
    // The sum of no terms has no source, and must not turn an unknown total into "at least 0".
    if (term.kind === 'unknown' || term.sources.length === 0) continue;
    for (const source of term.sources) sources.add(source);
    value = (value ?? 0) + term.value;
  }

  if (reasons.size === 0) return { kind: 'observed', value: value ?? 0, sources: [...sources] };
  if (value === undefined) return { kind: 'unknown', reasons: [...reasons] };
  return { kind: 'partial', value, sources: [...sources], reasons: [...reasons] };
}
