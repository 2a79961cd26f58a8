/** Sums of what calls cost. Both units are counted in whole billionths, so no sum is ever rounded. */
import type { Total } from '@dsh-tack/evidence';

export const NANO = 1e9;

/** A plan is billed in credits or in premium requests. The two are never added together. */
export const UNITS = ['credits', 'requests'] as const;
export type Unit = (typeof UNITS)[number];

export interface Tally {
  nano: number;
  calls: number;
  /** How many of the calls have no known cost. With any, `nano` is a lower bound. */
  unknown: number;
}

export type Spend = Record<Unit, Tally>;

export const emptyTally = (): Tally => ({ nano: 0, calls: 0, unknown: 0 });
export const emptySpend = (): Spend => ({ credits: emptyTally(), requests: emptyTally() });

export function addTo(total: Tally, more: Tally): void {
  total.nano += more.nano;
  total.calls += more.calls;
  total.unknown += more.unknown;
}

/** Adds to the row under `key`. The first row for a key is copied. */
export function addRow<Row extends Tally>(rows: Map<string, Row>, key: string, row: Row): void {
  const known = rows.get(key);
  if (known) addTo(known, row);
  else rows.set(key, { ...row });
}

export function certaintyOf({ nano, unknown }: Tally): Total['kind'] {
  if (unknown === 0) return 'observed';
  return nano === 0 ? 'unknown' : 'partial';
}

/** Every digit, with no exponent and no separator. */
export function exactAmount(nano: number): string {
  const digits = String(nano).padStart(10, '0');
  return `${digits.slice(0, -9)}.${digits.slice(-9)}`.replace(/\.?0*$/, '');
}
