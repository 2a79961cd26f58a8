/** Feeds a transcript's rows to a host's session, and keeps count of those that were of no use. */
import type { Fields } from '../../transcripts/fields.ts';
import type { Gap, GapCode } from '../../transcripts/gaps.ts';
import { linesOf, type Line } from '../../transcripts/lines.ts';
import type { Summary } from '../../transcripts/summary.ts';
import type { Reading } from './parse-row.ts';

export type Use = 'taken' | 'unknown' | 'unreadable-line';

export interface RowSession {
  add(row: Fields, line: Line): Use;
  finish(): Pick<Summary, 'startedAt' | 'steps' | 'requests'>;
}

export function readRows(path: string, session: RowSession, decode: (line: Line) => Reading): Summary {
  const gaps = new Map<GapCode, Gap>();
  let unknownEvents = 0;
  for (const line of linesOf(path)) {
    const reading = decode(line);
    const use = typeof reading === 'object' ? session.add(reading, line) : reading;
    if (use === 'unknown') unknownEvents += 1;
    else if (use !== 'taken' && use !== 'blank') {
      const { count, line: first } = gaps.get(use) ?? { count: 0, line: line.number };
      gaps.set(use, { code: use, count: count + 1, line: first });
    }
  }
  return { ...session.finish(), runs: [], gaps: [...gaps.values()], unknownEvents };
}

/** Epoch milliseconds, or `NaN`. */
export function timeOf({ timestamp }: Fields): number {
  return typeof timestamp === 'string' ? Date.parse(timestamp) : NaN;
}

export function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}
