/** A charge as a file's name. A disk that is full usually still takes an empty file. */
import { unescape } from 'node:querystring';
import { CHARGE_FORMAT, lineOf, type Charge, type ChargeFacts } from './charge.ts';

export const NAME_END = '.unsaved';
/** A name may have 255 bytes, and begins with that of its process. */
const MAX_LENGTH = 215;
const SEPARATOR = '+';

/** What the sums need comes first, since what does not fit is left out. */
const FIELDS = [
  ['call', String],
  ['at', (time: string) => new Date(Number(time))],
  ['unit', String],
  ['initiator', String],
  ['multiplier', Number],
  ['nanoAiu', Number],
  ['hasUsage', (flag: string) => flag === '1'],
  ['rootSession', String],
  ['rootTurn', Number],
  ['purpose', String],
  ['account', String],
  ['model', String],
  ['turn', Number],
  ['session', String],
] as const satisfies readonly (readonly [keyof Charge, unknown])[];

export function nameOf(facts: ChargeFacts): string {
  const charge = JSON.parse(lineOf(facts)) as Charge;
  const short = { ...charge, at: Date.parse(charge.at), hasUsage: Number(charge.hasUsage) };
  const values = FIELDS.map(([field]) => encodeURIComponent(short[field] ?? ''));
  while (values.join(SEPARATOR).length > MAX_LENGTH) values.pop();
  return ['', CHARGE_FORMAT, ...values].join(SEPARATOR) + NAME_END;
}

/** The ledger's line for a name that ends in one of `nameOf`'s. */
export function lineInName(name: string): string {
  const [, format, ...values] = name
    .slice(0, -NAME_END.length)
    .split(SEPARATOR)
    .map((value) => unescape(value));
  const fields = FIELDS.map(([field, read], at) => [field, values[at] ? read(values[at]) : null]);
  const untold = { requestId: null, unknownBecause: null };
  return JSON.stringify({ format: Number(format), ...untold, ...Object.fromEntries(fields) });
}
