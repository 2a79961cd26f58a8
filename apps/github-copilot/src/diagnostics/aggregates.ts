/** What local diagnostics keep: counts by day, operation, outcome and duration. Every word is from a fixed list. */
import * as z from 'zod';
import { allow, allowlist } from '@dsh-tack/evidence';
import { DURATIONS, OPERATIONS, OUTCOMES, type Operation, type Outcome } from './words.ts';

const KEPT_DAYS = 30;
const MAX_ROWS = 2000;
/** Of the store, which holds every profile, and of an export. */
export const MAX_FILE_MIB = 16;
const DAY_MS = 86_400_000;
const UPPER_BOUNDS_MS = [1000, 10_000, 60_000, Infinity];

const OUTCOME_OF_CODE: Readonly<Record<string, Outcome>> = {
  AUTH: 'denied',
  INVALID_CREDENTIAL: 'denied',
  MISSING_CREDENTIAL: 'signed-out',
  QUOTA: 'limited',
  RATE_LIMIT: 'limited',
  CREDIT_CAP: 'limited',
  TIMEOUT: 'timeout',
  TRANSPORT: 'network',
  SERVER: 'server',
  CONTEXT_WINDOW_EXCEEDED: 'too-long',
};

const count = z.int().nonnegative();
const row = z.object({
  day: z.iso.date(),
  operation: z.enum(OPERATIONS),
  outcome: z.enum(OUTCOMES),
  duration: z.enum(DURATIONS),
  count,
});
const schema = z.object({
  rows: z.array(row).max(MAX_ROWS),
  /** Observations that have been dropped for age or room, and saves that failed. */
  gaps: z.object({ dropped: count, failedSaves: count }),
});

export type Aggregates = z.output<typeof schema>;
type Row = z.output<typeof row>;

export const FORMAT = { name: 'github_copilot_diagnostics', version: 1, schema };
export const EMPTY: Aggregates = { rows: [], gaps: { dropped: 0, failedSaves: 0 } };

export interface Observation {
  readonly operation: Operation;
  readonly ending:
    { readonly state: 'completed' | 'cancelled' } | { readonly state: 'failed'; readonly code: string };
  readonly durationMs: number;
}

const kindOf = allowlist({
  operation: allow.oneOf(...OPERATIONS),
  outcome: allow.oneOf(...OUTCOMES),
  duration: allow.oneOf(...DURATIONS),
});

export function withObservation(aggregates: Aggregates, observation: Observation, now: number): Aggregates {
  const { ending, durationMs } = observation;
  const { operation, outcome, duration } = kindOf({
    operation: observation.operation,
    outcome: ending.state === 'failed' ? OUTCOME_OF_CODE[ending.code] : ending.state,
    duration: DURATIONS[UPPER_BOUNDS_MS.findIndex((bound) => durationMs < bound)],
  });
  if (operation === null || duration === null) return aggregates;

  const added: Row = { day: dayOf(now), operation, outcome: outcome ?? 'other', duration, count: 1 };
  const same = aggregates.rows.find((kept) => keyOf(kept) === keyOf(added));
  const rows = [
    ...aggregates.rows.filter((kept) => kept !== same),
    { ...added, count: 1 + (same?.count ?? 0) },
  ];
  return withinBounds({ ...aggregates, rows }, now);
}

export function withinBounds({ rows, gaps }: Aggregates, now: number): Aggregates {
  const firstDay = dayOf(now - (KEPT_DAYS - 1) * DAY_MS);
  const kept = rows.filter(({ day }) => day >= firstDay).slice(-MAX_ROWS);
  return { rows: kept, gaps: { ...gaps, dropped: gaps.dropped + totalOf(rows) - totalOf(kept) } };
}

export function totalOf(rows: readonly Row[]): number {
  return rows.reduce((total, { count }) => total + count, 0);
}

function keyOf({ day, operation, outcome, duration }: Row): string {
  return `${day} ${operation} ${outcome} ${duration}`;
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
