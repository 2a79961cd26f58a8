/** Splits a transcript into lines without decoding it, in constant memory whatever the file holds. */
import { FileBytes, type Bytes } from './bytes.ts';
import { ZstdBytes } from './zstd.ts';

/** A longer line keeps only its two ends. */
export const MAX_LINE_BYTES = 32 * 1024 * 1024;
const KEPT_END_BYTES = 4096;
/** Small enough to still be in the processor's cache when it is searched. */
const READ_BYTES = 256 * 1024;
/** Often only the first line is wanted. */
const FIRST_READ_BYTES = 4096;
const FIRST_BUFFER_BYTES = 1024 * 1024;
const NEWLINE = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const CLOSING_BRACE = 0x7d;
const COMPRESSED = /\.zstd?$/;

/**
 * Serves every file in turn. It gets its full size only once a line needs it. The system backs only the part that gets
 * used, but V8 counts all of it and starts a full collection, which is a good part of a small scan.
 */
let sharedBuffer: Buffer | undefined;

/** A view of the shared buffer, valid until the next line is taken. */
export class Line {
  /** From 1. */
  readonly number: number;
  /** The middle of the line was dropped, so only `head` and `tail` are of use. */
  readonly oversized: boolean;
  /** With any part that was dropped. */
  readonly byteLength: number;
  /** It holds a zero byte. A power cut leaves runs of them in place of what had not reached the disk. */
  readonly hasHole: boolean;
  readonly #bytes: Buffer;
  readonly #start: number;
  readonly #end: number;

  constructor(
    bytes: Buffer,
    start: number,
    end: number,
    number: number,
    droppedBytes: number,
    hasHole: boolean,
  ) {
    this.#bytes = bytes;
    this.#start = start;
    this.#end = end;
    this.hasHole = hasHole;
    this.number = number;
    this.oversized = droppedBytes > 0;
    this.byteLength = end - start + droppedBytes;
  }

  /** Whether it has no hole, and a brace and a newline end it. One cut short may have the brace, but rarely both. */
  get isClosed(): boolean {
    if (this.hasHole) return false;
    const last = this.#end - (this.#bytes[this.#end - 1] === CARRIAGE_RETURN ? 2 : 1);
    return last >= this.#start && this.#bytes[last] === CLOSING_BRACE && this.#bytes[this.#end] === NEWLINE;
  }

  /**
   * Whether a row begins again after the first byte, as when a host went on writing after a torn row.
   * The search runs on to the next such row, so ask it only of a line that itself begins with `opening`.
   * A few bytes are found in half the time of a whole key, and a false alarm costs only a plain parse.
   */
  opensAgain(opening: Uint8Array): boolean {
    const at = this.#bytes.indexOf(opening, this.#start + 1);
    return at !== -1 && at < this.#end;
  }

  /** One character for each byte, which is the cheapest decoding and exact for ASCII. */
  head(length: number): string {
    return this.#bytes.toString('latin1', this.#start, Math.min(this.#end, this.#start + length));
  }

  tail(length: number): string {
    return this.#bytes.toString('latin1', Math.max(this.#start, this.#end - length), this.#end);
  }

  /** The line, or its first bytes, as UTF-8. */
  text(length = Infinity): string {
    return this.#bytes.toString('utf8', this.#start, Math.min(this.#end, this.#start + length));
  }
}

/**
 * Only the byte 0x0A ends a line: U+2028 is legal inside a JSON string. A file that is growing is read up to
 * the size it had when opened. The buffer is shared, so finish with one file before starting the next.
 * A file named `.zst` or `.zstd` is decompressed.
 */
export function* linesOf(path: string): Generator<Line, void> {
  let buffer = (sharedBuffer ??= Buffer.allocUnsafeSlow(FIRST_BUFFER_BYTES));
  const file = new FileBytes(path);
  const source: Bytes = COMPRESSED.test(path) ? new ZstdBytes(file) : file;
  try {
    let held = 0;
    let number = 0;
    let dropped = 0;
    let holdsZero = false;
    for (let wanted = FIRST_READ_BYTES; ; wanted = READ_BYTES) {
      if (held === MAX_LINE_BYTES) {
        held = KEPT_END_BYTES + buffer.copy(buffer, KEPT_END_BYTES, held - KEPT_END_BYTES);
        dropped += buffer.length - held;
      } else if (held === buffer.length) {
        sharedBuffer = Buffer.allocUnsafeSlow(MAX_LINE_BYTES);
        buffer.copy(sharedBuffer);
        buffer = sharedBuffer;
      }
      const read = source.read(buffer, held, Math.min(wanted, buffer.length - held));
      if (read === 0) break;

      const bytes = buffer.subarray(0, held + read);
      let start = 0;
      // One search for each read, since one for each line would cost more than the bytes do.
      let zero: number = holdsZero ? 0 : bytes.indexOf(0, held);
      for (let end = bytes.indexOf(NEWLINE, held); end !== -1; end = bytes.indexOf(NEWLINE, start)) {
        const hasHole = zero !== -1 && zero < end;
        yield new Line(bytes, start, end, ++number, dropped, hasHole);
        if (hasHole) zero = bytes.indexOf(0, end);
        dropped = 0;
        start = end + 1;
      }
      holdsZero = zero !== -1;
      held = start === 0 ? bytes.length : bytes.copy(buffer, 0, start);
    }
    if (held > 0) yield new Line(buffer.subarray(0, held), 0, held, number + 1, dropped, holdsZero);
  } finally {
    source.close();
  }
}
