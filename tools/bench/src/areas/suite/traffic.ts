/** What the stand-ins of this process were asked, and a server that repeats exchanges of the same sizes. */
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { serveOnLoopback } from '@dsh-tack/stand-ins/server';
import { afterTest } from '@dsh-tack/testkit';

const FINISHED = 'http.server.response.finish';
const RECORD = JSON.stringify({ id: 1296269, url: 'https://example.com/acme/shop/issues/1347', open: true });

/** In bytes, with the headers. */
export interface Exchange {
  readonly sent: number;
  readonly received: number;
}

/** Gives the list that each finished exchange is added to. */
export function recordExchanges(ignoredPort: number): Exchange[] {
  const exchanges: Exchange[] = [];
  const totals = new WeakMap<Socket, Exchange>();
  const record = (message: unknown): void => {
    const { socket } = message as { socket: Socket };
    const { bytesRead, bytesWritten, localPort } = socket;
    const { sent = 0, received = 0 } = totals.get(socket) ?? {};
    totals.set(socket, { sent: bytesRead, received: bytesWritten });
    if (localPort !== ignoredPort)
      exchanges.push({ sent: bytesRead - sent, received: bytesWritten - received });
  };
  subscribe(FINISHED, record);
  afterTest(() => unsubscribe(FINISHED, record));
  return exchanges;
}

/** `/<bytes>` answers with about that much JSON. */
export async function serveFiller(): Promise<string> {
  const server = await serveOnLoopback(async (request, response) => {
    await buffer(request);
    const records = Math.floor(Number(request.url?.slice(1)) / (RECORD.length + 1));
    response.end(`[${Array<string>(records).fill(RECORD).join()}]`);
  });
  afterTest(() => server.close());
  return server.url;
}
