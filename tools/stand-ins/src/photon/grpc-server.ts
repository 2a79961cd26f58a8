/** A loopback server for every method in the protos that Photon ships. It owns its sockets, so that it can cut them. */
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { Server, ServerCredentials, type sendUnaryData, type ServerWritableStream } from '@grpc/grpc-js';
import { loadSync, type ServiceDefinition } from '@grpc/proto-loader';
import type { LoopbackServer } from '../server/index.ts';

const PROTOS = join(createRequire(import.meta.url).resolve('@photon-ai/advanced-imessage'), '../../proto');
const PACKAGE = 'photon/imessage/v1';
const MAX_MESSAGE_BYTES = 100 * 1024 * 1024;

export interface Call {
  /** Such as `SendTextMessage`. */
  readonly method: string;
  readonly request: unknown;
  readonly authorization: string;
  /** Aborts when the client gives up. */
  readonly signal: AbortSignal;
  /** Sends one frame of a stream. */
  readonly write: (frame: object) => void;
  /** Drops the connection that the call came on. */
  readonly cut: () => void;
}

/** Gives the reply of a unary call, and ends a stream. What it throws becomes the call's status. */
export type CallHandler = (call: Call) => Promise<object | undefined>;

function loadServices(): ServiceDefinition[] {
  const files = readdirSync(join(PROTOS, PACKAGE)).map((file) => `${PACKAGE}/${file}`);
  const definitions = loadSync(files, { includeDirs: [PROTOS], longs: Number, enums: String, arrays: true });
  return Object.values(definitions).filter((entry): entry is ServiceDefinition => !('format' in entry));
}

let services: ServiceDefinition[] | undefined;

export async function serveGrpc(handle: CallHandler): Promise<LoopbackServer> {
  const sockets = new Set<Socket>();

  const serve = (
    method: string,
    call: ServerWritableStream<unknown, object>,
    reply?: sendUnaryData<object>,
  ): void => {
    const cancelled = new AbortController();
    call.on('cancelled', () => cancelled.abort());
    const peer = call.getPeer();
    handle({
      method,
      request: call.request,
      authorization: String(call.metadata.get('authorization')[0]),
      signal: cancelled.signal,
      write: (frame) => call.write(frame),
      cut: () => [...sockets].find(({ remotePort }) => peer === `127.0.0.1:${remotePort ?? 0}`)?.destroy(),
    }).then(
      (response) => (reply ? reply(null, response) : call.end()),
      (error: unknown) => (reply ? reply(error as Error) : call.emit('error', error)),
    );
  };

  const grpc = new Server({ 'grpc.max_receive_message_length': MAX_MESSAGE_BYTES });
  for (const service of (services ??= loadServices())) {
    const handlers = Object.keys(service).map((method) => [method, serve.bind(undefined, method)] as const);
    grpc.addService(service, Object.fromEntries(handlers));
  }
  const injector = grpc.createConnectionInjector(ServerCredentials.createInsecure());
  const listener = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    injector.injectConnection(socket);
  });
  const listen = async (port: number): Promise<void> => {
    await once(listener.listen(port, '127.0.0.1'), 'listening');
  };

  await listen(0);
  const { port } = listener.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    close: () =>
      new Promise((resolve) => {
        listener.close(() => resolve());
        for (const socket of sockets) socket.destroy();
      }),
    reopen: () => listen(port),
  };
}
