/** Remembers replies by their ETag. GitHub is always asked, and its "not modified" costs a token no rate limit. */
import { setImmediate } from 'node:timers/promises';

const MAX_BYTES = 32 * 1024 * 1024;
/** Counted for each entry, so that empty replies are bounded too. */
const HEADER_BYTES = 4096;

interface Entry {
  readonly etag: string;
  readonly headers: Headers;
  readonly body: Blob;
}

export class ReplyCache {
  readonly #entries = new Map<string, Entry>();
  #bytes = 0;

  /** `send` is given the ETag to put in `If-None-Match`. */
  async revalidate(key: string, send: (etag: string | undefined) => Promise<Response>): Promise<Response> {
    const known = this.#entries.get(key);
    const reply = await send(known?.etag);
    if (reply.status === 304 && known) {
      this.#keep(key, known);
      // The date and the rate limit are the new reply's; `Link` and the content type come with the body.
      const fresh = [...reply.headers].filter(([name]) => !name.startsWith('content-'));
      const headers = Object.fromEntries([...known.headers, ...fresh]);
      return new Response(known.body, { headers });
    }

    const etag = reply.headers.get('etag');
    if (reply.status !== 200 || etag === null) return reply;
    const body = await reply.blob();
    this.#keep(key, { etag, headers: reply.headers, body });
    await setImmediate();
    return new Response(body, reply);
  }

  /** Forgets the entries used longest ago until the rest fit. */
  #keep(key: string, entry: Entry): void {
    this.#forget(key);
    this.#entries.set(key, entry);
    this.#bytes += entry.body.size + HEADER_BYTES;
    for (const oldest of this.#entries.keys()) {
      if (this.#bytes <= MAX_BYTES) return;
      this.#forget(oldest);
    }
  }

  #forget(key: string): void {
    const entry = this.#entries.get(key);
    if (entry) this.#bytes -= entry.body.size + HEADER_BYTES;
    this.#entries.delete(key);
  }
}
