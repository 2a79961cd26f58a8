/**
 * What a poll brought, until the stored cursor shows that it is safe.
 * A poll has no limit on its size, and the service may not give the same messages twice.
 */
import type { Batch, Cursor, Inbound } from '../incoming.ts';

const MAX_BATCH = 100;

export class Backlog {
  #batches: Batch[] = [];

  /** The service's cursor moves from `from` to `to` only with the last batch. */
  fill(messages: readonly Inbound[], from: string, to: string): void {
    this.#batches = messages.length === 0 && to !== from ? [{ messages, cursor: { buf: to } }] : [];
    for (let start = 0; start < messages.length; start += MAX_BATCH) {
      const batch = messages.slice(start, start + MAX_BATCH);
      const buf = start + MAX_BATCH < messages.length ? from : to;
      this.#batches.push({ messages: batch, cursor: { buf, last: batch.at(-1)?.key ?? '' } });
    }
  }

  after(stored: Cursor): Batch | undefined {
    const offered = this.#batches[0]?.cursor;
    if (offered?.buf === stored.buf && offered?.last === stored.last) this.#batches.shift();
    return this.#batches[0];
  }
}
