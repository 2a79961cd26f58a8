/** Bounds what a plugin's routes have under way, and how fast they come. Each plugin carries its own copy of these counts. */
import { overloaded, RateLimit } from '../plugin/rate-limit.ts';

const MAX_REQUESTS = 256;
const MAX_BODY_BYTES = 64 * 1024 * 1024;

const underWay = { requests: 0, bytes: 0 };
const rate = new RateLimit('requests');

/** One request's share, which it holds until its handler is done, even if its page has gone. */
export class Share {
  #bytes = 0;

  constructor() {
    rate.count();
    if (underWay.requests >= MAX_REQUESTS) throw overloaded(`${MAX_REQUESTS} requests at once`);
    underWay.requests += 1;
  }

  grow(bytes: number): void {
    if (underWay.bytes + bytes > MAX_BODY_BYTES)
      throw overloaded(`${MAX_BODY_BYTES} bytes of requests at once`);
    underWay.bytes += bytes;
    this.#bytes += bytes;
  }

  release(): void {
    underWay.requests -= 1;
    underWay.bytes -= this.#bytes;
  }
}
