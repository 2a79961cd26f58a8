/** The plain reading of a line: all of it is parsed. */
import { parseFields, type Fields } from '../../transcripts/fields.ts';
import type { Line } from '../../transcripts/lines.ts';

export type Reading = Fields | 'blank' | 'unreadable-line' | 'oversized-line';

export function parseRow(line: Line): Reading {
  if (line.oversized) return 'oversized-line';
  // Trimming also drops a byte order mark.
  const text = line.text().trim();
  if (text === '') return 'blank';
  const row = parseFields(text);
  return typeof row.type === 'string' ? row : 'unreadable-line';
}
