/** What people wrote to one bot, behind an opaque cursor and a long poll. */
import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { hold, Violation } from './wire.ts';

export interface Page {
  readonly msgs: readonly object[];
  readonly get_updates_buf: string;
}

export class Updates {
  /** Whether an old cursor brings its messages again. It is not known which the service does. */
  replays = true;
  /** The cursor of each poll, oldest first. */
  readonly polls: string[] = [];
  readonly #messages: object[] = [];
  readonly #places = new Map([['', 0]]);
  readonly #arrivals = new EventEmitter();
  #handedOut = 0;

  add(message: object): void {
    this.#messages.push(message);
    this.#arrivals.emit('news');
  }

  /** A cursor past all that was written so far. */
  head(): string {
    const cursor = `+/${randomBytes(22).toString('base64')}`;
    this.#places.set(cursor, this.#messages.length);
    return cursor;
  }

  /** Whether the latest poll came with a cursor past every message. */
  get isCaughtUp(): boolean {
    return this.#places.get(this.polls.at(-1) ?? '') === this.#messages.length;
  }

  async poll(cursor: string, holdMs: number, hungUp: AbortSignal): Promise<Page> {
    const place = this.#places.get(cursor);
    if (place === undefined) throw new Violation('This cursor was never given to this bot');
    this.polls.push(cursor);
    const unread = (): object[] => this.#messages.slice(Math.max(place, this.replays ? 0 : this.#handedOut));
    if (unread().length === 0) {
      await hold(this.#arrivals, holdMs, hungUp);
    }
    const msgs = hungUp.aborted ? [] : unread();
    if (msgs.length === 0) return { msgs, get_updates_buf: '' };
    this.#handedOut = this.#messages.length;
    return { msgs, get_updates_buf: this.head() };
  }
}
