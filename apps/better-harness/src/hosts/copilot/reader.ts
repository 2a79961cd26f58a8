/** Reads one `events.jsonl` into its summary. */
import { linesOf, type Line } from '../../transcripts/lines.ts';
import type { Summary } from '../../transcripts/summary.ts';
import { skimEvent, type Needs, type Reading } from './events.ts';
import { Session } from './session.ts';

/** For a file of whole events, `parseEvent` gives the same summary as the default, only slower. */
export function readTranscript(
  path: string,
  decode: (line: Line, needs: Needs) => Reading = skimEvent,
): Summary {
  const session = new Session();
  for (const line of linesOf(path)) {
    const reading = decode(line, session);
    if (typeof reading === 'object') session.add(reading, line.number, line.byteLength);
    else if (reading !== 'blank') session.gaps.add(reading, line.number);
  }
  return session.summary();
}
