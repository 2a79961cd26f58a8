/** Reads one rollout into its summary. */
import { linesOf, type Line } from '../../transcripts/lines.ts';
import type { Summary } from '../../transcripts/summary.ts';
import { idInName } from './lineage.ts';
import type { Reading } from './rows.ts';
import { skimRow } from './skim.ts';
import { Thread } from './thread.ts';

/** For a file of whole rows, `parseRow` gives the same summary as the default, only slower. */
export function readRollout(path: string, decode: (line: Line) => Reading = skimRow): Summary {
  const thread = new Thread(idInName(path));
  for (const line of linesOf(path)) {
    const reading = decode(line);
    if (typeof reading === 'object') thread.add(reading, line);
    else if (reading !== 'blank') thread.gaps.add(reading, line.number);
  }
  return thread.summary();
}
