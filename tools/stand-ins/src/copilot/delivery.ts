/** Writes a reply to the socket, whole or with one of the faults that networks add. */
import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { setImmediate as nextTick } from 'node:timers/promises';

/** The first three stop in the middle of the event that holds the receipt. */
export type StreamFault = 'dropped' | 'truncated' | 'stalled' | 'bytewise';

const FINISHING = /finish_reason|response\.completed|message_delta/;

export async function deliver(
  response: ServerResponse,
  frames: AsyncIterable<string> | Iterable<string>,
  fault: StreamFault | undefined,
): Promise<void> {
  const closed = new Promise((resolve) => response.once('close', resolve));
  const flushed = (data: string | Uint8Array): Promise<unknown> =>
    new Promise((resolve) => response.write(data, resolve));

  for await (const frame of frames) {
    if (response.destroyed) return;
    if (fault === 'bytewise') {
      for (const byte of Buffer.from(frame)) await flushed(Uint8Array.of(byte)).then(() => nextTick());
    } else if (fault !== undefined && FINISHING.test(frame)) {
      await flushed(frame.slice(0, frame.length >> 1));
      if (fault === 'dropped') response.destroy();
      if (fault === 'truncated') response.end();
      return;
    } else if (!response.write(frame)) await Promise.race([once(response, 'drain'), closed]);
  }
  response.end();
}
