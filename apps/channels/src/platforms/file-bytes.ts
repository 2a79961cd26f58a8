/** A downloaded file in one buffer. */
import { joinedBytes, type HttpClient } from '@dsh-tack/http';

const IDLE_TIMEOUT_MS = 60_000;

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
