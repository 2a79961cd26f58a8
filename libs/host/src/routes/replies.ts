/** Writes a reply, or a stream of them as one JSON envelope a line. */
import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { HEARTBEAT_MS, type Envelope } from './contract.ts';

const HEADERS = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

/** Ends the response. On a stream that has begun, the envelope becomes its last line. */
export function reply(response: ServerResponse, status: number, envelope: Envelope): void {
  const body = `${JSON.stringify(envelope)}\n`;
  if (!response.headersSent) response.writeHead(status, { ...HEADERS, 'content-type': 'application/json' });
  response.end(body);
}

export async function replyWithStream(
  response: ServerResponse,
  frames: AsyncIterable<unknown>,
  signal: AbortSignal,
): Promise<void> {
  response.writeHead(200, { ...HEADERS, 'content-type': 'application/x-ndjson', 'x-accel-buffering': 'no' });
  response.write('\n');
  const heartbeat = setInterval(() => response.write('\n'), HEARTBEAT_MS);
  try {
    for await (const value of frames) {
      const flushed = response.write(`${JSON.stringify({ value })}\n`);
      if (!flushed) await once(response, 'drain', { signal });
    }
    response.end();
  } finally {
    clearInterval(heartbeat);
  }
}
