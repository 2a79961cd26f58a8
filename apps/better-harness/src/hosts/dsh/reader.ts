/** Reads one DSH log into its summary. */
import { linesOf } from '../../transcripts/lines.ts';
import { parseRecord } from '../../transcripts/records.ts';
import type { Summary } from '../../transcripts/summary.ts';
import { PASSED_OVER } from './event-types.ts';
import { Session } from './session.ts';

const OPENING = /^\{"type":"([\w/-]+)"/;
const OPENING_BYTES = 64;

export function readLog(path: string): Summary {
  const session = new Session();
  for (const line of linesOf(path)) {
    // Most lines are chunks of a reply, which its message repeats.
    if (line.isClosed && PASSED_OVER.has(OPENING.exec(line.head(OPENING_BYTES))?.[1] ?? '')) continue;
    const event = parseRecord(line);
    if (typeof event === 'object') session.add(event, line);
    else if (event !== 'blank') session.gaps.add(event, line.number);
  }
  return session.summary();
}
