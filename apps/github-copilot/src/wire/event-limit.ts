/** Bounds one server-sent event, since the decoder keeps every line of it until a blank one comes. */
import type { LlmFailure } from '@deepseek-ai/dsh-llm';
import { ModelFailure } from '@dsh-tack/host';
import { MIB } from '@dsh-tack/text';

const MAX_EVENT_MIB = 16;
const LF = 0x0a;
const CR = 0x0d;

export const EVENT_TOO_LARGE: LlmFailure = {
  code: 'INVALID_RESPONSE',
  message: `An event in Copilot’s reply is larger than ${MAX_EVENT_MIB} MiB. Try again, or check your proxy.`,
};

/** Two line ends in a row. CR with LF is only one. */
const endsBlankLine = (before: number, byte: number): boolean =>
  byte === LF ? before === LF : byte === CR && (before === LF || before === CR);

/** Gives a function that passes on each chunk of one reply, or throws. */
export function eventLimit(): (chunk: Uint8Array) => Uint8Array {
  let openBytes = 0;
  let lastByte = LF;
  return (chunk) => {
    const end = chunk.findLastIndex((byte, at) => endsBlankLine(chunk[at - 1] ?? lastByte, byte));
    openBytes = end < 0 ? openBytes + chunk.length : chunk.length - end - 1;
    lastByte = chunk.at(-1) ?? lastByte;
    if (openBytes > MAX_EVENT_MIB * MIB) throw new ModelFailure(EVENT_TOO_LARGE);
    return chunk;
  };
}
