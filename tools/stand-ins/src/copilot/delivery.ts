/** Writes a reply to the socket, whole or with one of the faults that networks add. */
import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises';

export type StreamFault =
  /** These stop in the middle of the event that holds the receipt. */
  | 'dropped'
  | 'truncated'
  | 'stalled'
  /** Ends after the first byte of the first character that has several. */
  | 'cut-in-character'
  /** Sends no output, and comments without end. */
  | 'heartbeats'
  /** Sends nothing, not even the headers. */
  | 'unanswered'
  | 'bytewise';

const FINISHING = /finish_reason|response\.completed|message_delta/;
const HEARTBEAT_MS = 20;

export async function deliver(
  response: ServerResponse,
  frames: AsyncIterable<string> | Iterable<string>,
  fault: StreamFault | undefined,
): Promise<void> {
  const closed = new Promise((resolve) => response.once('close', resolve));
  const flushed = (data: string | Uint8Array): Promise<unknown> =>
    new Promise((resolve) => response.write(data, resolve));

  if (fault === 'unanswered') return;
  while (fault === 'heartbeats' && !response.destroyed) {
    response.write(': keep-alive\n\n');
    await sleep(HEARTBEAT_MS);
  }

  for await (const frame of frames) {
    if (response.destroyed) return;
    const kept = fault && partBeforeCut(frame, fault);
    if (kept) {
      await flushed(kept);
      if (fault === 'dropped') response.destroy();
      else if (fault !== 'stalled') response.end();
      return;
    }
    if (fault === 'bytewise') {
      for (const byte of Buffer.from(frame)) await flushed(Uint8Array.of(byte)).then(() => nextTick());
    } else if (!response.write(frame)) await Promise.race([once(response, 'drain'), closed]);
  }
  response.end();
}

function partBeforeCut(frame: string, fault: StreamFault): Uint8Array | undefined {
  const bytes = Buffer.from(frame);
  if (fault === 'cut-in-character') {
    const lead = bytes.findIndex((byte) => byte >= 0x80);
    return lead < 0 ? undefined : bytes.subarray(0, lead + 1);
  }
  return fault !== 'bytewise' && FINISHING.test(frame) ? bytes.subarray(0, bytes.length >> 1) : undefined;
}
