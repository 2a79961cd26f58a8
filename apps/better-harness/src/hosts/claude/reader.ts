/** Reads one Claude Code transcript into its summary. */
import type { Line } from '../../transcripts/lines.ts';
import { parseRecord, type Reading } from '../../transcripts/records.ts';
import type { Summary } from '../../transcripts/summary.ts';
import { readRows } from '../claude-rows/read-rows.ts';
import { Session } from '../claude-rows/session.ts';
import { skimRow } from './skim-row.ts';
import { CLAUDE_TOOLS } from './tools.ts';

/** For a file of whole rows, `parseRecord` gives the same summary as the default, only slower. */
export function readTranscript(path: string, decode: (line: Line) => Reading = skimRow): Summary {
  const session = new Session(path, CLAUDE_TOOLS);
  return readRows(path, session, (line) => (session.hasStarted ? decode(line) : parseRecord(line)));
}
