/** The period under review, and how people write its ends. */
import { ScopeError } from './scope-error.ts';

/** Epoch milliseconds. `since` is inside and `until` is not, so adjacent windows share nothing. */
export interface Window {
  readonly since: number | null;
  readonly until: number | null;
}

/** The year comes first, because 01/02/2027 is a different day in different countries. */
const MOMENT =
  /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ](\d\d?)(:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/;

export function parseWindow(since: string | undefined, until: string | undefined): Window {
  const window = {
    since: since === undefined ? null : parseMoment('since', since),
    until: until === undefined ? null : parseMoment('until', until),
  };
  if (window.since !== null && window.until !== null && window.until <= window.since) {
    throw new ScopeError(
      'The window is empty, because it ends just before "until". Give an "until" later than "since": for one day, the next day.',
    );
  }
  return window;
}

export function contains({ since, until }: Window, at: number): boolean {
  return (since === null || at >= since) && (until === null || at < until);
}

/** UTC unless the text names a zone, so that a command gives the same answer on every machine. */
export function parseMoment(name: string, text: string): number {
  const [, year = '', month = '', day = '', hour = '0', rest = ':00', zone = 'Z'] =
    MOMENT.exec(text.normalize('NFKC').trim().toUpperCase()) ?? [];
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const at = Date.parse(`${date}T${hour.padStart(2, '0')}${rest}${zone}`);
  // `Date` rolls 30 February over into March.
  if (Number.isNaN(at) || new Date(date).getUTCDate() !== Number(day)) {
    throw new ScopeError(
      `"${name}" is not a date: ${JSON.stringify(text)}. Write it like 2027-01-31 or 2027-01-31T09:00+08:00.`,
    );
  }
  return at;
}
