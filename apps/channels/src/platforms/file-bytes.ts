/** A downloaded file in one buffer. Copying 50 MB at once would hold the event loop, so it is joined in slices. */
import { setImmediate } from 'node:timers/promises';
import type { HttpClient } from '@dsh-tack/http';

const IDLE_TIMEOUT_MS = 60_000;
const SLICE_BYTES = 4 * 1024 * 1024;

export interface Fetched {
  readonly reply: Response;
  /** Nothing unless the reply is the file. */
  readonly data?: Uint8Array;
}

/** It follows no redirect, which could lead out of the platform. */
export async function fetchFile(
  http: HttpClient,
  url: string | URL,
  maxBytes: number,
  signal: AbortSignal,
): Promise<Fetched> {
  const reply = await http.stream(url, {
    maxBytes,
    signal,
    idleTimeoutMs: IDLE_TIMEOUT_MS,
    redirect: 'manual',
  });
  if (reply.ok)
    return { reply, data: await joinedBytes(await Array.fromAsync<Uint8Array>(reply.body ?? [])) };
  await reply.body?.cancel();
  return { reply };
}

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
