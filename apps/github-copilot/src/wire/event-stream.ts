/** A reply's server-sent events, as many at a time as have arrived, since a wait for each would slow a long reply. */
import { SseDecoder, type ServerSentEvent } from '@earendil-works/pi-ai/utils/sse';
import { eventLimit } from './event-limit.ts';

export async function* batchesIn({ body }: Response): AsyncGenerator<ServerSentEvent[]> {
  const decoder = new SseDecoder();
  const limited = eventLimit();
  for await (const bytes of body ?? []) yield decoder.push(limited(bytes as Uint8Array));
  yield decoder.end();
}
