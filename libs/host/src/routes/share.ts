/** Bounds what a plugin's routes have under way at once. Each plugin carries its own copy of these counts. */
import { RouteError } from './contract.ts';

const MAX_REQUESTS = 256;
const MAX_BODY_BYTES = 64 * 1024 * 1024;

const underWay = { requests: 0, bytes: 0 };

/** One request's share, which it holds until its handler is done, even if its page has gone. */
export class Share {
  #bytes = 0;

  constructor() {
    if (underWay.requests >= MAX_REQUESTS) throw overloaded(`${MAX_REQUESTS} requests`);
    underWay.requests += 1;
  }

  grow(bytes: number): void {
    if (underWay.bytes + bytes > MAX_BODY_BYTES) throw overloaded(`${MAX_BODY_BYTES} bytes of requests`);
    underWay.bytes += bytes;
    this.#bytes += bytes;
  }

  release(): void {
    underWay.requests -= 1;
    underWay.bytes -= this.#bytes;
  }
}

function overloaded(limit: string): RouteError {
  const message = `The plugin is at its limit of ${limit} at once. Wait a moment, then try again.`;
  return new RouteError('overloaded', message, 429);
}
