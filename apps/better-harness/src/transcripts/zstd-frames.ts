/** Walks the frames and blocks of a Zstandard file (RFC 8878) without decoding them. */
import type { FileBytes } from './bytes.ts';

const MAGIC = Buffer.from([0x28, 0xb5, 0x2f, 0xfd]);
const SKIPPABLE_MAGIC = 0x184d2a5;
const MAX_BLOCK_BYTES = 128 * 1024;
/** The reference decoder refuses a larger one too. */
const MAX_WINDOW_BYTES = 128 * 1024 * 1024;
const BLOCK_HEADER_BYTES = 3;
const REPEATED_BYTE = 1;
const SEARCH_BYTES = 64 * 1024;

export interface Piece {
  readonly bytes: Uint8Array;
  readonly isLast: boolean;
}

/**
 * The frame at the file's position, a block at a time. Throws where it is torn or damaged.
 * Its header is replaced by one that asks for no more memory than the frame can use: a log has thousands of small
 * frames, and each claims a window of megabytes.
 */
export function* piecesOfFrame(file: FileBytes): Generator<Piece, void> {
  const magic = take(file, MAGIC.length);
  if (magic.readUInt32LE() >>> 4 === SKIPPABLE_MAGIC) {
    const length = take(file, 4).readUInt32LE();
    file.position += length;
    return;
  }
  if (!magic.equals(MAGIC)) throw new Error('Not a frame.');
  const { windowBytes, checksumBytes } = takeHeader(file);

  let block = takeBlock(file);
  const needed = block.isLast ? Math.min(windowBytes, MAX_BLOCK_BYTES) : windowBytes;
  if (needed > MAX_WINDOW_BYTES) throw new Error('The window is too large.');
  const exponent = Math.max(0, Math.ceil(Math.log2(needed)) - 10);
  yield { bytes: Uint8Array.of(...MAGIC, 0, exponent << 3), isLast: false };
  for (; !block.isLast; block = takeBlock(file)) yield block;
  yield block;
  file.position += checksumBytes;
}

/** Moves to the first frame that starts at `from` or later, or else to the end. */
export function seekFrame(file: FileBytes, from: number): void {
  const chunk = Buffer.allocUnsafe(SEARCH_BYTES);
  for (let start = from; start < file.size; start += SEARCH_BYTES - MAGIC.length) {
    file.position = start;
    const found = chunk.subarray(0, file.read(chunk, 0, SEARCH_BYTES)).indexOf(MAGIC);
    if (found !== -1) {
      file.position = start + found;
      return;
    }
  }
  file.position = file.size;
}

function takeHeader(file: FileBytes): { windowBytes: number; checksumBytes: number } {
  const descriptor = take(file, 1).readUInt8();
  const isSingleSegment = (descriptor & 0x20) !== 0;
  const checksumBytes = descriptor & 0x04;
  if ((descriptor & 0x03) !== 0) throw new Error('The frame needs a dictionary.');
  const sizeBytes = descriptor >> 6 === 0 ? Number(isSingleSegment) : 1 << (descriptor >> 6);
  if (isSingleSegment) {
    const size = take(file, sizeBytes).readUIntLE(0, Math.min(sizeBytes, 6));
    return { windowBytes: sizeBytes === 2 ? size + 256 : size, checksumBytes };
  }
  const window = take(file, 1 + sizeBytes).readUInt8();
  return { windowBytes: 2 ** (10 + (window >> 3)) * (1 + (window & 7) / 8), checksumBytes };
}

function takeBlock(file: FileBytes): Piece {
  const header = take(file, BLOCK_HEADER_BYTES).readUIntLE(0, BLOCK_HEADER_BYTES);
  if (header >> 3 > MAX_BLOCK_BYTES) throw new Error('The block is too large.');
  const length = ((header >> 1) & 3) === REPEATED_BYTE ? 1 : header >> 3;
  file.position -= BLOCK_HEADER_BYTES;
  return { bytes: take(file, BLOCK_HEADER_BYTES + length), isLast: (header & 1) === 1 };
}

function take(file: FileBytes, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  if (file.read(bytes, 0, length) < length) throw new Error('The frame is torn.');
  return bytes;
}
