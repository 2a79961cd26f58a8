/** One line of the ledger: a call that may have cost something. */
import * as z from 'zod';
import { allow, allowlist } from '@dsh-tack/evidence';
import { KIB } from '@dsh-tack/text';
import { NANO, UNITS, type Tally } from '../spend.ts';

export const CHARGE_FORMAT = 1;
/** A line has about 500. */
export const MAX_LINE_BYTES = 64 * KIB;

const name = z.string().nullable();
const count = z.int().nonnegative().nullable();
const schema = z.object({
  format: z.literal(CHARGE_FORMAT),
  /** The same on a call's note and on its line. */
  call: name,
  at: z.iso.datetime(),
  account: name,
  model: name,
  session: name,
  turn: count,
  rootSession: name,
  rootTurn: count,
  purpose: name,
  initiator: z.enum(['user', 'agent']),
  unit: z.enum(UNITS),
  multiplier: z.number().nonnegative().nullable(),
  requestId: name,
  nanoAiu: count,
  unknownBecause: name,
  hasUsage: z.boolean(),
});

export type Charge = z.output<typeof schema>;

/** What is known of a call. Whatever is left out is written as unknown. */
export type ChargeFacts = Pick<Charge, 'at' | 'initiator' | 'unit' | 'hasUsage'> & {
  readonly [Field in keyof Charge]?: Charge[Field] | undefined;
};

/** A program that drives DSH may name a session anything, and a charge without its session escapes that cap. */
const sessionId = (input: unknown): string | null => (typeof input === 'string' ? input : null);

const allowed = allowlist({
  format: () => CHARGE_FORMAT,
  call: allow.name,
  at: allow.time,
  account: allow.name,
  model: allow.name,
  session: sessionId,
  turn: allow.count,
  rootSession: sessionId,
  rootTurn: allow.count,
  purpose: allow.name,
  initiator: allow.oneOf('user', 'agent'),
  unit: allow.oneOf(...UNITS),
  multiplier: (input) => (typeof input === 'number' ? input : null),
  requestId: allow.name,
  nanoAiu: allow.count,
  unknownBecause: allow.oneOf('not-reported', 'unfinished'),
  hasUsage: allow.flag,
});

export function lineOf(facts: ChargeFacts): string {
  return JSON.stringify(allowed(facts));
}

export function chargeIn(line: string): Charge | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** A plan that counts requests charges the model's multiplier for a person's prompt, and nothing for the rest. */
export function nanoRequestsOf(initiator: Charge['initiator'], multiplier: number | null): number | null {
  if (initiator === 'agent') return 0;
  return multiplier === null ? null : Math.round(multiplier * NANO);
}

export function tallyOf({ unit, nanoAiu, initiator, multiplier }: Charge): Tally {
  const nano = unit === 'credits' ? nanoAiu : nanoRequestsOf(initiator, multiplier);
  return { nano: nano ?? 0, calls: 1, unknown: nano === null ? 1 : 0 };
}
