/**
 * Refuses JSON by its shape while it arrives. A few megabytes of `[{},{},…` would take seconds and gigabytes
 * to parse and check, and `[[[…` would overflow the stack of whatever walks it.
 */
import { RouteError } from './contract.ts';

const MAX_DEPTH = 32;
const MAX_VALUES = 20_000;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_MAP, CLOSE_MAP] = Buffer.from('"\\,[]{}');

/** Gives a function to call with each chunk of one body. Whether that is JSON at all is left to the parser. */
export function shapeLimiter(): (chunk: Uint8Array) => void {
  let [depth, values, isInString, isEscaped] = [0, 0, false, false];
  return (chunk) => {
    for (const byte of chunk) {
      if (isEscaped) isEscaped = false;
      else if (byte === QUOTE) isInString = !isInString;
      else if (isInString) isEscaped = byte === BACKSLASH;
      else if (byte === CLOSE_LIST || byte === CLOSE_MAP) depth -= 1;
      else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_MAP) {
        if (byte !== COMMA && ++depth > MAX_DEPTH) throw tooLarge(`${MAX_DEPTH} levels deep`);
        if (++values > MAX_VALUES) throw tooLarge(`${MAX_VALUES} values`);
      }
    }
  };
}

export function tooLarge(limit: string): RouteError {
  return new RouteError('too-large', `The request is over ${limit}. Send less at a time.`, 413);
}
