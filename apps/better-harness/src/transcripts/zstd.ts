/** Decompresses a Zstandard log a block at a time. Node has no decoder before 22, and none that streams in step. */
import { Decompress } from 'fzstd';
import type { Bytes, FileBytes } from './bytes.ts';
import { piecesOfFrame, seekFrame } from './zstd-frames.ts';

/** Stands for the rest of a torn or damaged frame, so a reader finds one unreadable line there. */
const DAMAGED_LINE = Buffer.from('\0\n');

export class ZstdBytes implements Bytes {
  readonly #file: FileBytes;
  readonly #blocks: Iterator<Uint8Array, void>;
  #unread: Uint8Array = new Uint8Array();

  constructor(file: FileBytes) {
    this.#file = file;
    this.#blocks = decodedBlocks(file);
  }

  read(into: Uint8Array, offset: number, length: number): number {
    while (this.#unread.length === 0) {
      const block = this.#blocks.next();
      if (block.done) return 0;
      this.#unread = block.value;
    }
    const taken = this.#unread.subarray(0, length);
    into.set(taken, offset);
    this.#unread = this.#unread.subarray(length);
    return taken.length;
  }

  close(): void {
    this.#file.close();
  }
}

/** Frames are independent, so damage costs only the frame it is in. */
function* decodedBlocks(file: FileBytes): Generator<Uint8Array, void> {
  while (file.position < file.size) {
    const start = file.position;
    const decoded: Uint8Array[] = [];
    const decoder = new Decompress((block) => decoded.push(block));
    try {
      for (const { bytes, isLast } of piecesOfFrame(file)) {
        decoder.push(bytes, isLast);
        yield* decoded.splice(0);
      }
    } catch {
      yield DAMAGED_LINE;
      seekFrame(file, start + 1);
    }
  }
}
