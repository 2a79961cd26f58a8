/** Turns a line of `events.jsonl` into an event: by a plain parse, or from its two ends where they are enough. */
import { fieldsOf, parseFields, type Fields } from '../../transcripts/fields.ts';
import type { Line } from '../../transcripts/lines.ts';
import { parseRecord } from '../../transcripts/records.ts';

export interface CopilotEvent {
  readonly type: string;
  readonly data: Fields;
  readonly timestamp: unknown;
  readonly agentId: unknown;
}

export type Reading = CopilotEvent | 'blank' | 'unreadable-line' | 'oversized-line';

/** Says how much of an event has to be decoded. */
export interface Needs {
  /** The same text, as the constant that it will be compared with: a slice of a line compares far more slowly. */
  interned(type: string): string;
  needsData(type: string): boolean;
  /** Whether the fields that come before a tool's result already tell how the call ended. */
  isSettledBy(data: Fields): boolean;
}

// Both are anchored to an end of the line, so nothing nested in `data` can match them.
const OPENING = /^\{"type":"([\w.]+)","data":\{/;
const CLOSING =
  /\}(?:,"agentId":"([\w-]+)")?,"id":"[\w-]+","timestamp":"([\w:.+-]+)","parentId":(?:null|"[\w-]+")(?:,"agentId":"([\w-]+)")?\}\r?$/;
const ROW_START = Buffer.from('{"ty');
const OPENING_BYTES = 64;
const CLOSING_BYTES = 224;
const BYTES_BEFORE_RESULT = 512;

export function parseEvent(line: Line): Reading {
  const record = parseRecord(line);
  if (typeof record === 'string') return record;
  const { type, data, timestamp, agentId } = record;
  return typeof type === 'string' ? { type, data: fieldsOf(data), timestamp, agentId } : 'unreadable-line';
}

/** Leaves out what is not needed, which is most bytes. A line in any layout but Copilot's usual one is parsed whole. */
export function skimEvent(line: Line, needs: Needs): Reading {
  const opening = OPENING.exec(line.head(OPENING_BYTES));
  if (!opening) return parseEvent(line);
  const type = needs.interned(opening[1] ?? '');
  const data = sufficientData(type, line, needs);
  const closing = data && CLOSING.exec(line.tail(CLOSING_BYTES));
  if (!closing || line.hasHole || (!line.oversized && line.opensAgain(ROW_START))) return parseEvent(line);
  return { type, data, timestamp: closing[2], agentId: closing[1] ?? closing[3] };
}

function sufficientData(type: string, line: Line, needs: Needs): Fields | undefined {
  if (!needs.needsData(type)) return {};
  if (type !== 'tool.execution_complete') return undefined;
  const resultStart = line.head(BYTES_BEFORE_RESULT).indexOf(',"result":');
  if (resultStart === -1) return undefined;
  // Two braces complete the JSON only if the cut was made directly inside `data`.
  const data = fieldsOf(parseFields(`${line.text(resultStart)}}}`).data);
  return needs.isSettledBy(data) ? data : undefined;
}
