/** One request and its reply: what it sends where, when it gives up, and what it then reports. */
import type { Authorization } from '@dsh-tack/credentials';
import { HttpFailure } from './failure.ts';
import { redirectTarget } from './redirects.ts';

export interface ExchangeOptions<Body = RequestInit['body']> {
  readonly method?: string | undefined;
  readonly headers?: RequestInit['headers'];
  readonly body?: Body | undefined;
  readonly signal?: AbortSignal | null | undefined;
  /** Sent to its own origin only, also across redirects. */
  readonly authorization?: Authorization | undefined;
  /** `manual` returns a redirect as it is. */
  readonly redirect?: 'follow' | 'manual' | undefined;
  /** Hears each time that a connection is open and bytes may leave. */
  readonly onSending?: (() => void) | undefined;
  /** Asked before a redirect is followed. The request fails with whatever it throws. */
  readonly beforeRedirect?: ((to: URL) => Promise<void>) | undefined;
}

/** What goes to one address. Each redirect is another hop. */
export interface Hop<Body = RequestInit['body']> {
  readonly url: URL;
  readonly method: string;
  readonly headers: Headers;
  readonly body: Body | undefined;
  readonly signal: AbortSignal;
  /** Called once a connection is open and bytes may leave. */
  readonly onSending: () => void;
}

export class Exchange<Body> {
  readonly #options: ExchangeOptions<Body>;
  readonly #abort = new AbortController();
  #url: URL;
  #mayHaveArrived = false;
  #veto: unknown;

  constructor(url: string | URL, options: ExchangeOptions<Body>) {
    this.#url = new URL(url);
    this.#options = options;
    const origin = options.authorization?.origin ?? this.#url.origin;
    if (origin !== this.#url.origin)
      throw new Error(`The token for ${origin} is not sent to ${this.#url.origin}.`);
  }

  /** Resolves when the headers of the final reply have arrived. */
  async send(transmit: (hop: Hop<Body>) => Promise<Response>): Promise<Response> {
    const { authorization, body, signal, redirect } = this.#options;
    const method = (this.#options.method ?? 'GET').toUpperCase();
    const headers = new Headers(this.#options.headers);

    for (let followed = 0; ; followed += 1) {
      const credentials = authorization?.headerFor(this.#url);
      if (credentials !== undefined) headers.set('authorization', credentials);
      const reply = await transmit({
        url: this.#url,
        method,
        headers,
        body,
        signal: signal ? AbortSignal.any([signal, this.#abort.signal]) : this.#abort.signal,
        onSending: () => {
          this.#mayHaveArrived = true;
          this.#options.onSending?.();
        },
      });
      const next = redirect === 'manual' ? undefined : redirectTarget(this.#url, method, reply, followed);
      if (next === undefined) return reply;

      await reply.body?.cancel();
      await this.#options.beforeRedirect?.(next).catch((error: unknown) => {
        throw (this.#veto = error);
      });
      if (next.origin !== this.#url.origin) headers.delete('authorization');
      this.#url = next;
    }
  }

  /** Runs one stage under a deadline. It fails with an `HttpFailure`, or the reason of the caller's signal. */
  async within<Result>(timeoutMs: number, stage: () => Promise<Result>): Promise<Result> {
    // Timers run before sockets are read. After a busy spell, bytes that came in time get their turn first.
    let lastChance: NodeJS.Immediate | undefined;
    const timer = setTimeout(() => (lastChance = setImmediate(() => this.#abort.abort())), timeoutMs);
    try {
      return await stage();
    } catch (error) {
      const timedOut = this.#abort.signal.aborted;
      this.#abort.abort();
      this.#options.signal?.throwIfAborted();
      if (error instanceof HttpFailure || error === this.#veto) throw error;
      const deadline = `within ${timeoutMs / 1000} s`;
      const detail = timedOut ? `no answer ${deadline}` : ((error as Error).cause ?? error);
      if (!this.#mayHaveArrived) throw new HttpFailure('unreachable', this.#url, detail);
      throw new HttpFailure(timedOut ? 'timeout' : 'interrupted', this.#url, timedOut ? deadline : detail);
    } finally {
      clearTimeout(timer);
      clearImmediate(lastChance);
    }
  }

  /** Counts bytes after decompression, so a small compressed reply cannot fill memory. */
  limitTo(maxBytes: number): (chunk: Uint8Array) => Uint8Array {
    let received = 0;
    return (chunk) => {
      received += chunk.byteLength;
      if (received > maxBytes) throw new HttpFailure('too-large', this.#url, `${maxBytes} bytes`);
      return chunk;
    };
  }
}
