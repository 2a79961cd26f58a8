/** HEIC, which sharp cannot decode. The decoder blocks for seconds and never frees its memory, so it gets a thread. */
import { inThread } from '../../threads.ts';
import type { Size } from './layout.ts';

const MDAT = Buffer.from('mdat').readUInt32BE();

export interface HeicJob {
  readonly data: Uint8Array;
  readonly maxPixels: number;
}

/** Without pixels when there are too many. */
export interface HeicResult extends Size {
  readonly rgba?: Uint8Array;
}

export async function decodeHeic(workerData: HeicJob, signal: AbortSignal): Promise<HeicResult> {
  if (isCutShort(workerData.data)) throw new Error('The file is incomplete.');
  return inThread('#heic-worker', { workerData }, signal);
}

/** libheif would leave the missing tiles blank. Each box of the file begins with its length (ISO 14496-12). */
function isCutShort(file: Uint8Array): boolean {
  const view = new DataView(file.buffer, file.byteOffset, file.byteLength);
  for (let at = 0; at + 16 <= file.byteLength;) {
    const short = view.getUint32(at);
    const length = short === 1 ? Number(view.getBigUint64(at + 8)) : short;
    // `mdat` holds the pixels, and a length of 0 means the rest of the file. Some phones append other data.
    if (length < 8 || view.getUint32(at + 4) === MDAT) return at + length > file.byteLength;
    at += length;
  }
  return true;
}
