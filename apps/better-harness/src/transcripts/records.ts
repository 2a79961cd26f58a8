/** The plain reading of a line: all of it is parsed. */
import { parseFields, type Fields } from './fields.ts';
import type { Line } from './lines.ts';

export type Reading = Fields | 'blank' | 'oversized-line';

/** A damaged line has no fields. */
export function parseRecord(line: Line): Reading {
  if (line.oversized) return 'oversized-line';
  // Trimming also drops a byte order mark.
  const text = line.text().trim();
  return text === '' ? 'blank' : parseFields(text);
}
