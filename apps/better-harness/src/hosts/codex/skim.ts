/** Reads a row from its first bytes where they are enough. It gives what a plain parse gives, in all that is used. */
import { fieldsOf, parseFields, type Fields } from '../../transcripts/fields.ts';
import type { Line } from '../../transcripts/lines.ts';
import { MARKS, PASSED_OVER } from './row-kinds.ts';
import { parseRow, type Reading } from './rows.ts';

// Each pattern goes on where the one before ended, from the line's first byte, so nothing nested can match it.
const OPENING =
  /\{"timestamp":"([\w:.+-]+)",(?:"ordinal":\d+,)?"type":"(?:(?:event_msg|response_item)","payload":\{"type":"(?:item_completed",(?:"\w+":"[\w-]*",)*"item":\{"type":")?(\w+)"|(\w+)","payload":\{)/y;
const NOT_FROM_USER = /,(?:"id":"[\w-]*",)?"role":"(?:assistant|developer)"/y;
const OUTPUT_STATUS =
  /,(?:"id":"[\w-]*",)?"call_id":"([\w-]+)","output":"(?:(?:Chunk ID|Wall time): [\w. ]+\\n)*((?:Process exited with code|Process running with session ID|Exit code:) -?\d+)\\n/y;
const USAGE = String.raw`\{"input_tokens":(\d+),"cached_input_tokens":(\d+),(?:"cache_write_input_tokens":(\d+),)?"output_tokens":(\d+),"reasoning_output_tokens":\d+,"total_tokens":\d+\}`;
const COUNTS = new RegExp(
  String.raw`,"info":\{"total_token_usage":${USAGE},"last_token_usage":${USAGE}`,
  'y',
);
const ROW_START = Buffer.from('{"ti');
const HEAD_BYTES = 512;
const COMMAND_BYTES = 2048;
const NOT_NEEDED: Fields = {};

/** Leaves out what is not needed, which is most bytes. A line in any layout but Codex's usual one is parsed whole. */
export function skimRow(line: Line): Reading {
  const head = line.head(HEAD_BYTES);
  const opening = line.isClosed ? matchAt(OPENING, head, 0) : null;
  if (opening === null || line.opensAgain(ROW_START)) return parseRow(line);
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
      return asciiPayload(line);
    case 'token_count': {
      const counts = matchAt(COUNTS, head, from);
      if (counts === null) return undefined;
      return { info: { total_token_usage: usageIn(counts, 1), last_token_usage: usageIn(counts, 5) } };
    }
    default:
      return PASSED_OVER.has(kind) || MARKS.has(kind) ? NOT_NEEDED : undefined;
  }
}

function usageIn(counts: RegExpExecArray, first: number): Fields {
  return {
    input_tokens: Number(counts[first]),
    cached_input_tokens: Number(counts[first + 1]),
    cache_write_input_tokens: Number(counts[first + 2]),
    output_tokens: Number(counts[first + 3]),
  };
}

/** Most of the row is instructions, and decoding them as UTF-8 costs more than parsing them. */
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
