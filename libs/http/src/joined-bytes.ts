/** Chunks in one buffer. Copying 50 MB at once would hold the event loop, so they are joined in slices. */
import { setImmediate } from 'node:timers/promises';

const SLICE_BYTES = 4 * 1024 * 1024;

export async function joinedBytes(chunks: readonly Uint8Array[]): Promise<Uint8Array<ArrayBuffer>> {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  let pausedAt = 0;
  for (const chunk of chunks) {
    for (let from = 0; from < chunk.length; from += SLICE_BYTES) {
      const slice = chunk.subarray(from, from + SLICE_BYTES);
      whole.set(slice, filled);
      filled += slice.length;
      if (filled - pausedAt >= SLICE_BYTES) pausedAt = await setImmediate(filled);
    }
  }
  return whole;
}
