/** Stops a runaway loop of calls. An open page makes a few a second. */
import { RouteError } from '../routes/contract.ts';

const MAX_CALLS = 5000;
const WINDOW_SECONDS = 10;

export class RateLimit {
  readonly #calls: string;
  #windowEnd = -Infinity;
  #count = 0;

  /** `calls` says what is counted. */
  constructor(calls: string) {
    this.#calls = calls;
  }

  count(now = performance.now()): void {
    if (now >= this.#windowEnd) [this.#windowEnd, this.#count] = [now + WINDOW_SECONDS * 1000, 0];
    if (++this.#count > MAX_CALLS) throw overloaded(`${MAX_CALLS} ${this.#calls} in ${WINDOW_SECONDS} s`);
  }
}

export function overloaded(limit: string): RouteError {
  const message = `The plugin is at its limit of ${limit}. Wait a moment, then try again.`;
  return new RouteError('overloaded', message, 429);
}
