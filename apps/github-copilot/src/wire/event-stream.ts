/** A reply's server-sent events, as many at a time as have arrived, since a wait for each would slow a long reply. */
import { SseDecoder, type ServerSentEvent } from '@earendil-works/pi-ai/utils/sse';

export async function* batchesIn({ body }: Response): AsyncGenerator<ServerSentEvent[]> {
  const decoder = new SseDecoder();
  for await (const bytes of body ?? []) yield decoder.push(bytes as Uint8Array);
  yield decoder.end();
}
