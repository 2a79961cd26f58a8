/** Outgoing HTTP for one plugin. Nothing is loaded or opened before the first request. */
import type { Connections } from './connections.ts';
import { Exchange, type ExchangeOptions } from './exchange.ts';
import type { ReadGuard } from './streamed-reply.ts';

const DEFAULT_TIMEOUT_MS = 30_000;
const DEFAULT_MAX_BYTES = 16 * 1024 * 1024;
const DEFAULT_MAX_STREAM_BYTES = 256 * 1024 * 1024;

export interface HttpOptions {
  /** Read for each request. When empty, `HTTPS_PROXY` and `HTTP_PROXY` apply. `NO_PROXY` always does. */
  readonly proxyUrl?: () => string | undefined;
}

export interface RequestOptions extends ExchangeOptions {
  /** For the whole exchange, body included. */
  readonly timeoutMs?: number | undefined;
  readonly maxBytes?: number | undefined;
}

export interface StreamOptions extends ExchangeOptions<string | Uint8Array> {
  /** The longest wait for the headers or for the next bytes. Time that the reader takes does not count. */
  readonly idleTimeoutMs: number;
  readonly maxBytes?: number | undefined;
}

export class HttpClient {
  readonly #options: HttpOptions;
  #connections: Promise<Connections> | undefined;
  #closed = false;

  constructor(options: HttpOptions = {}) {
    this.#options = options;
  }

  /** Resolves only once the whole body is in memory, so a reply that was cut short is never a success. */
  async request(url: string | URL, options: RequestOptions = {}): Promise<Response> {
    const exchange = new Exchange(url, options);
    const connections = await this.#connect();
    return exchange.within(options.timeoutMs ?? DEFAULT_TIMEOUT_MS, async () => {
      const reply = await exchange.send((hop) => connections.fetch(hop, this.#proxyUrl()));
      if (reply.body === null) return reply;
      const chunks = await Array.fromAsync<Uint8Array, Uint8Array>(
        reply.body,
        exchange.limitTo(options.maxBytes ?? DEFAULT_MAX_BYTES),
      );
      // The reason phrase is left out: gateways translate it, and `Response` takes only Latin-1 there.
      return new Response(Buffer.concat(chunks), { status: reply.status, headers: reply.headers });
    });
  }

  /** Resolves at the headers. Reading the body can fail with an `HttpFailure` too. */
  async stream(url: string | URL, options: StreamOptions): Promise<Response> {
    const exchange = new Exchange(url, options);
    const connections = await this.#connect();
    const limit = exchange.limitTo(options.maxBytes ?? DEFAULT_MAX_STREAM_BYTES);
    const guard: ReadGuard = (read) =>
      exchange.within(options.idleTimeoutMs, async () => {
        const result = await read();
        if (!result.done) limit(result.value);
        return result;
      });
    return exchange.within(options.idleTimeoutMs, () =>
      exchange.send((hop) => connections.stream(hop, this.#proxyUrl(), guard)),
    );
  }

  /** Ends every open request and connection. */
  async close(): Promise<void> {
    this.#closed = true;
    await (await this.#connections)?.close();
  }

  #proxyUrl(): string {
    return this.#options.proxyUrl?.() ?? '';
  }

  #connect(): Promise<Connections> {
    if (this.#closed) throw new Error('The plugin is stopping, so the request was not sent.');
    this.#connections ??= import('./connections.ts').then(({ Connections }) => new Connections());
    return this.#connections;
  }
}
