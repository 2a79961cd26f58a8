/** Cuts a transcript into the fewest parts that fit, in order. Only a unit that no part could hold is divided. */
import { headingBytesOf, passageOf, type Passage, type Unit } from './transcript.ts';

/** A shorter piece of a passage says too little to be worth its heading. No part may be smaller either. */
export const MIN_PIECE_BYTES = 512;
const CONTINUED = ', continued';

export type Part = readonly Unit[];

export function partsOf(units: readonly Unit[], maxBytes: number): Part[] {
  const parts: Unit[][] = [];
  let free = 0;
  const put = (unit: Unit): void => {
    const bytes = bytesOf(unit);
    if (bytes > free) {
      parts.push([]);
      free = maxBytes;
    }
    parts.at(-1)?.push(unit);
    free -= bytes;
  };

  for (const unit of units) {
    if (bytesOf(unit) <= maxBytes) {
      put(unit);
      continue;
    }
    for (let rest of unit) {
      while (rest.bytes > maxBytes) {
        const [piece, after] = cut(rest, free < MIN_PIECE_BYTES ? maxBytes : free);
        put([piece]);
        rest = after;
      }
      put([rest]);
    }
  }
  return parts;
}

export function bytesOf(passages: readonly Passage[]): number {
  return passages.reduce((total, { bytes }) => total + bytes, 0);
}

/** `encodeInto` stops before a character that does not fit. */
function cut({ speaker, text, bytes }: Passage, maxBytes: number): [Passage, Passage] {
  const heading = headingBytesOf(speaker);
  const { read, written } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes - heading));
  const next = speaker.endsWith(CONTINUED) ? speaker : speaker + CONTINUED;
  return [
    passageOf(speaker, text.slice(0, read), written),
    passageOf(next, text.slice(read), bytes - heading - written),
  ];
}
