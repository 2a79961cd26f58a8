/** A file as a stream of bytes, read up to the size it had when opened. */
import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';

export interface Bytes {
  /** Copies the next bytes, at most `length`, and says how many. None means the end. */
  read(into: Uint8Array, offset: number, length: number): number;
  close(): void;
}

export class FileBytes implements Bytes {
  /** Where the next read starts. */
  position = 0;
  readonly size: number;
  readonly #file: number;

  constructor(path: string) {
    // Without O_NONBLOCK, a named pipe in a transcript's place would wait for ever.
    this.#file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    this.size = fstatSync(this.#file).size;
  }

  read(into: Uint8Array, offset: number, length: number): number {
    const wanted = Math.min(length, this.size - this.position);
    const read = wanted > 0 ? readSync(this.#file, into, offset, wanted, this.position) : 0;
    this.position += read;
    return read;
  }

  close(): void {
    closeSync(this.#file);
  }
}
