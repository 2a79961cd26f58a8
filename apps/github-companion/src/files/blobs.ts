/** What a file's bytes say about themselves. */
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';

/** The name that git gives these bytes. */
export function blobSha(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

/** No encoding is guessed at: text that is decoded wrongly and written back is ruined. */
export function isText(bytes: Buffer): boolean {
  return !bytes.includes(0) && isUtf8(bytes);
}
