/** Turns a line of a rollout into a row: by a plain parse, or from its first bytes where they are enough. */
import { fieldsOf, parseFields, type Fields } from '../../transcripts/fields.ts';
import type { Line } from '../../transcripts/lines.ts';
import { MARKS, PASSED_OVER } from './row-kinds.ts';

export interface Row {
  readonly kind: string;
  readonly timestamp: unknown;
  /** For a completed item, the item. */
  readonly payload: Fields;
}

export type Reading = Row | 'blank' | 'unreadable-line' | 'oversized-line';

export function parseRow(line: Line): Reading {
  if (line.oversized) return 'oversized-line';
  // Trimming also drops a byte order mark.
  const text = line.text().trim();
  if (text === '') return 'blank';
  const row = parseFields(text);
  let { type: kind } = row;
  let payload = fieldsOf(row.payload);
  if (kind === 'event_msg' || kind === 'response_item') kind = payload.type;
  if (kind === 'item_completed') {
    payload = fieldsOf(payload.item);
    kind = payload.type;
  }
  return typeof kind === 'string' ? { kind, timestamp: row.timestamp, payload } : 'unreadable-line';
}

// Each pattern goes on where the one before ended, from the line's first byte, so nothing nested can match it.
const OPENING =
  /\{"timestamp":"([\w:.+-]+)",(?:"ordinal":\d+,)?"type":"(?:(?:event_msg|response_item)","payload":\{"type":"(?:item_completed",(?:"\w+":"[\w-]*",)*"item":\{"type":")?(\w+)"|(\w+)","payload":\{)/y;
const NOT_FROM_USER = /,(?:"id":"[\w-]*",)?"role":"(?:assistant|developer)"/y;
const OUTPUT_STATUS =
  /,(?:"id":"[\w-]*",)?"call_id":"([\w-]+)","output":"(?:(?:Chunk ID|Wall time): [\w. ]+\\n)*((?:Process exited with code|Process running with session ID|Exit code:) -?\d+)\\n/y;
const HEAD_BYTES = 384;
const COMMAND_BYTES = 2048;
const NOT_NEEDED: Fields = {};

/** Leaves out what is not needed, which is most bytes. A line in any layout but Codex's usual one is parsed whole. */
export function skimRow(line: Line): Reading {
  const head = line.head(HEAD_BYTES);
  const opening = line.isClosed ? matchAt(OPENING, head, 0) : null;
  if (opening === null) return parseRow(line);
  const kind = opening[2] ?? opening[3] ?? '';
  const payload = sufficientPayload(kind, line, head, opening[0].length);
  return payload === undefined ? parseRow(line) : { kind, timestamp: opening[1], payload };
}

function sufficientPayload(kind: string, line: Line, head: string, from: number): Fields | undefined {
  switch (kind) {
    case 'message':
      return matchAt(NOT_FROM_USER, head, from) ? NOT_NEEDED : undefined;
    case 'function_call_output': {
      const status = matchAt(OUTPUT_STATUS, head, from);
      return status ? { call_id: status[1], output: status[2] } : undefined;
    }
    case 'CommandExecution':
      return completedCommand(line);
    case 'session_meta':
    case 'token_count':
      return asciiPayload(line);
    default:
      return PASSED_OVER.has(kind) || MARKS.has(kind) ? NOT_NEEDED : undefined;
  }
}

/** For rows whose fields of use are ASCII, which needs no decoding. */
function asciiPayload(line: Line): Fields | undefined {
  const { payload } = line.oversized ? NOT_NEEDED : parseFields(line.head(Infinity));
  return payload === undefined ? undefined : fieldsOf(payload);
}

/** The exit code of a command that failed comes after its output, so only the others can be cut. */
function completedCommand(line: Line): Fields | undefined {
  const status = ',"status":"completed"';
  const cut = line.head(COMMAND_BYTES).indexOf(status);
  if (cut === -1) return undefined;
  // Three braces complete the JSON only if the cut was made at the depth of the item.
  const item = fieldsOf(fieldsOf(parseFields(`${line.text(cut + status.length)}}}}`).payload).item);
  return item.status === 'completed' && 'id' in item && 'command' in item ? item : undefined;
}

function matchAt(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}
