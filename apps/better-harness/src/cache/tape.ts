/**
 * A run of plain values as bytes, with each text kept once. Each value opens with a variable-length number:
 * a place in `CONSTANTS`, the mark of a double, a text's place in `words`, or a small whole number.
 */

export type Value = string | number | boolean | null | undefined;

export interface Tape {
  readonly words: readonly string[];
  readonly bytes: Uint8Array;
}

const CONSTANTS = [undefined, null, false, true] as const;
const DOUBLE = CONSTANTS.length;
/** From here on, even codes are whole numbers and odd ones are words. */
const FIRST_CODE = 6;
const MAX_SMALL = 2 ** 28;
const MAX_VALUE_BYTES = 9;

/** Serves every tape in turn. */
let scratch = new DataView(new ArrayBuffer(64 * 1024));

export class TapeWriter {
  readonly #words = new Map<string, number>();
  #length = 0;

  put(value: Value): void {
    if (this.#length + MAX_VALUE_BYTES > scratch.byteLength) {
      const larger = new Uint8Array(scratch.byteLength * 2);
      larger.set(new Uint8Array(scratch.buffer));
      scratch = new DataView(larger.buffer);
    }
    if (typeof value === 'string') {
      let place = this.#words.get(value);
      if (place === undefined) this.#words.set(value, (place = this.#words.size));
      this.#putCode(FIRST_CODE + place * 2 + 1);
    } else if (typeof value !== 'number') {
      this.#putCode(CONSTANTS.indexOf(value));
    } else if (value >= 0 && value < MAX_SMALL && Number.isInteger(value)) {
      this.#putCode(FIRST_CODE + value * 2);
    } else {
      this.#putCode(DOUBLE);
      scratch.setFloat64(this.#length, value, true);
      this.#length += 8;
    }
  }

  finish(): Tape {
    return { words: [...this.#words.keys()], bytes: new Uint8Array(scratch.buffer.slice(0, this.#length)) };
  }

  #putCode(code: number): void {
    for (; code >= 0x80; code >>= 7) scratch.setUint8(this.#length++, code | 0x80);
    scratch.setUint8(this.#length++, code);
  }
}

export class TapeReader {
  readonly #words: readonly string[];
  readonly #view: DataView;
  #place = 0;

  constructor({ words, bytes }: Tape) {
    this.#words = words;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  /** It has the type that was put, which only the caller knows. */
  take(): Value {
    let code = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = this.#view.getUint8(this.#place++);
      code |= (byte & 0x7f) << shift;
    }
    if (code >= FIRST_CODE) {
      const number = (code - FIRST_CODE) >> 1;
      return code & 1 ? this.#words[number] : number;
    }
    if (code !== DOUBLE) return CONSTANTS[code];
    this.#place += 8;
    return this.#view.getFloat64(this.#place - 8, true);
  }
}
