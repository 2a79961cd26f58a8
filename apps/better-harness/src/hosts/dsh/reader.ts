/** Reads one DSH log into its summary. */
import { parseFields } from '../../transcripts/fields.ts';
import { linesOf } from '../../transcripts/lines.ts';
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
    if (line.oversized) {
      session.gaps.add('oversized-line', line.number);
      continue;
    }
    // Trimming also drops a byte order mark.
    const text = line.text().trim();
    if (text !== '') session.add(parseFields(text), line);
  }
  return session.summary();
}
