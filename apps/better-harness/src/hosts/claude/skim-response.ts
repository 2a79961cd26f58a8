/** An `assistant` row, which most rows are. One pattern reads it to its end and builds only what is counted. */
import { parseFields, type Fields } from '../../transcripts/fields.ts';
import { membersBut, ROW_OPENING, VALUE, WORD } from './patterns.ts';

const IN_ROW = membersBut('type', 'uuid', 'timestamp', 'message', 'isSidechain', 'costUSD');
const IN_MESSAGE = membersBut('id', 'model', 'content', 'usage');
const IN_USAGE = membersBut(String.raw`\w+put_tokens`);
const COUNT = String.raw`(\d+)`;

const SPEECH = String.raw`"type":"(?:text|thinking)"${membersBut('type')}`;
const CALL = String.raw`"type":"tool_use","id":${WORD},"name":${WORD},"input":((?=\{)${VALUE})(?:,"caller":${VALUE})?`;
const USAGE = String.raw`"input_tokens":${COUNT},"cache_creation_input_tokens":${COUNT},"cache_read_input_tokens":${COUNT}${IN_USAGE},"output_tokens":${COUNT}${IN_USAGE}`;

const RESPONSE = new RegExp(
  String.raw`${ROW_OPENING},"message":\{(?:"model":${WORD},)?"id":${WORD}${IN_MESSAGE}(?:,"model":${WORD}${IN_MESSAGE})?` +
    String.raw`,"content":\[\{(?:${SPEECH}|${CALL})\}\]${IN_MESSAGE},"usage":\{${USAGE}\}${IN_MESSAGE}\}` +
    String.raw`${IN_ROW},"type":"assistant","uuid":${WORD},"timestamp":${WORD}${IN_ROW}\}\r?$`,
);

/** The pattern's stack grows with each escape that it passes. */
const MAX_LENGTH = 100_000;
const NOT_ASCII = /[\x80-\xff]/;

export function skimResponse(bytes: string): Fields | undefined {
  const match = bytes.length > MAX_LENGTH ? null : RESPONSE.exec(bytes);
  if (match === null) return undefined;
  const [
    ,
    sidechain,
    firstModel,
    id,
    model,
    callId,
    name,
    input,
    fresh,
    written,
    read,
    output,
    uuid,
    timestamp,
  ] = match;
  const usage = {
    input_tokens: Number(fresh),
    cache_creation_input_tokens: Number(written),
    cache_read_input_tokens: Number(read),
    output_tokens: Number(output),
  };
  const content =
    input === undefined ? [] : [{ type: 'tool_use', id: callId, name, input: parseInput(input) }];
  const message = { id, model: model ?? firstModel, content, usage };
  return { type: 'assistant', isSidechain: sidechain === 'true', uuid, timestamp, message };
}

function parseInput(bytes: string): Fields {
  return parseFields(NOT_ASCII.test(bytes) ? Buffer.from(bytes, 'latin1').toString() : bytes);
}
