/** Sends whatever is in the outbox: in order within a chat, and each chat apart from the others. */
import type { Channel } from '../bindings/channel.ts';
import { backOff, type Pace } from '../bindings/pace.ts';
import type { Part } from '../ledger/ledger.ts';
import { chatKey } from '../platforms/platform.ts';
import { finishSending, startSending } from './outbox.ts';

/** A send that is cut off ends uncertain, so one that is under way gets this long to finish. */
const CLOSING_GRACE_MS = 3000;

export class Courier {
  readonly #channel: Channel;
  readonly #pace: Pace;
  readonly #rounds = new Map<string, Promise<void>>();
  readonly #cutOff = new AbortController();
  readonly #stopWatching: () => void;

  constructor(channel: Channel, pace: Pace) {
    this.#channel = channel;
    this.#pace = pace;
    this.#stopWatching = channel.ledger.watch(() => this.#dispatch());
    this.#dispatch();
  }

  /** Call it once the run's signal has aborted. What is still pending goes out in the next run. */
  async close(): Promise<void> {
    this.#stopWatching();
    const timer = setTimeout(() => this.#cutOff.abort(), CLOSING_GRACE_MS);
    await Promise.all(this.#rounds.values());
    clearTimeout(timer);
  }

  #dispatch(): void {
    const { ledger, signal, fail } = this.#channel;
    for (const { chat, state } of ledger.current.outbox) {
      const key = chatKey(chat);
      if (signal.aborted || state !== 'pending' || this.#rounds.has(key)) continue;
      this.#rounds.set(key, this.#deliverTo(key).catch(fail));
    }
  }

  async #deliverTo(key: string): Promise<void> {
    const { ledger, connection, signal } = this.#channel;
    let failures = 0;
    for (let part = this.#nextFor(key); part && !signal.aborted; part = this.#nextFor(key)) {
      const news = this.#pace.untilNews(signal);
      await ledger.update(startSending(part));
      const result = await connection.send(part.chat, part.content, this.#cutOff.signal);
      await ledger.update(finishSending(part, result));

      failures = result.outcome === 'unsent' ? failures + 1 : 0;
      if (result.outcome === 'unsent') await backOff(failures, result.retryAfterMs, news);
    }
    this.#rounds.delete(key);
  }

  #nextFor(key: string): Part | undefined {
    return this.#channel.ledger.current.outbox.find(
      ({ chat, state }) => state === 'pending' && chatKey(chat) === key,
    );
  }
}
