/** gzip for a request's body, where it is worth the work. zlib does that on its own threads. */
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { KIB, MIB } from '@dsh-tack/text';

const MIN_BYTES = 256 * KIB;
const MAX_BYTES = 32 * MIB;
/** Of the smallest body that is tried, this is over 12 KiB. */
const MIN_SAVING = 0.05;

/** Gives nothing for a body that is to go as it is. */
export async function compressed(json: string | Uint8Array): Promise<Buffer<ArrayBuffer> | undefined> {
  const bytes = Buffer.byteLength(json);
  if (bytes < MIN_BYTES || bytes > MAX_BYTES) return undefined;
  const packed = await promisify(gzip)(json);
  return bytes - packed.length >= bytes * MIN_SAVING ? packed : undefined;
}
