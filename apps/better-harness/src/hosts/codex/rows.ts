/** Turns a line of a rollout into a row, by a plain parse. */
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import type { Line } from '../../transcripts/lines.ts';
import { parseRecord } from '../../transcripts/records.ts';

export interface Row {
  readonly kind: string;
  readonly timestamp: unknown;
  /** For a completed item, the item. */
  readonly payload: Fields;
}

export type Reading = Row | 'blank' | 'unreadable-line' | 'oversized-line';

export function parseRow(line: Line): Reading {
  const row = parseRecord(line);
  if (typeof row === 'string') return row;
  let { type: kind } = row;
  let payload = fieldsOf(row.payload);
  if (kind === 'event_msg' || kind === 'response_item') kind = payload.type;
  if (kind === 'item_completed') {
    payload = fieldsOf(payload.item);
    kind = payload.type;
  }
  return typeof kind === 'string' ? { kind, timestamp: row.timestamp, payload } : 'unreadable-line';
}
