/** The encryption and checksum of files on the CDN. A large file would take a third of a second, so it goes in slices. */
import { createCipheriv, createDecipheriv, createHash, type Cipheriv, type Decipheriv } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';

const CIPHER = 'aes-128-ecb';
const SLICE_BYTES = 1024 * 1024;

export const BLOCK_BYTES = 16;

export function encrypted(data: Uint8Array, key: Uint8Array): Promise<Uint8Array> {
  return through(createCipheriv(CIPHER, key, null), data);
}

export async function decrypted(data: Uint8Array, key: Uint8Array): Promise<Uint8Array> {
  return through(createDecipheriv(CIPHER, key, null), data);
}

export async function md5Of(data: Uint8Array): Promise<string> {
  const hash = createHash('md5');
  for await (const slice of slicesOf(data)) hash.update(slice);
  return hash.digest('hex');
}

async function through(cipher: Cipheriv | Decipheriv, data: Uint8Array): Promise<Uint8Array> {
  const result = Buffer.alloc(data.length + BLOCK_BYTES);
  let length = 0;
  for await (const slice of slicesOf(data)) length += cipher.update(slice).copy(result, length);
  return result.subarray(0, length + cipher.final().copy(result, length));
}

async function* slicesOf(data: Uint8Array): AsyncIterable<Uint8Array> {
  for (let from = 0; from < data.length; from += SLICE_BYTES) {
    yield data.subarray(from, from + SLICE_BYTES);
    await setImmediate();
  }
}
