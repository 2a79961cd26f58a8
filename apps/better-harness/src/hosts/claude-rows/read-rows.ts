/** Feeds a transcript's rows to a host's session, and keeps count of those that were of no use. */
import type { Fields } from '../../transcripts/fields.ts';
import { GapTally } from '../../transcripts/gaps.ts';
import { linesOf, type Line } from '../../transcripts/lines.ts';
import { parseRecord, type Reading } from '../../transcripts/records.ts';
import type { Summary } from '../../transcripts/summary.ts';

export type Use = 'taken' | 'unknown' | 'unreadable-line';

export interface RowSession {
  add(row: Fields, line: Line): Use;
  finish(): Pick<Summary, 'startedAt' | 'steps' | 'requests'>;
}

export function readRows(
  path: string,
  session: RowSession,
  decode: (line: Line) => Reading = parseRecord,
): Summary {
  const gaps = new GapTally();
  let unknownEvents = 0;
  for (const line of linesOf(path)) {
    const row = decode(line);
    if (row === 'blank') continue;
    const use = typeof row === 'string' ? row : useOf(row, line, session);
    if (use === 'unknown') unknownEvents += 1;
    else if (use !== 'taken') gaps.add(use, line.number);
  }
  return { ...session.finish(), runs: [], gaps: gaps.list(), unknownEvents };
}

function useOf(row: Fields, line: Line, session: RowSession): Use {
  return typeof row.type === 'string' ? session.add(row, line) : 'unreadable-line';
}
