/** Keeps a chat's typing indicator alive. It is a courtesy, so a failure is ignored. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Channel } from '../bindings/channel.ts';
import { recipientOf } from '../delivery/recipients.ts';
import type { Chat } from '../platforms/chat.ts';

/** An answer that comes at once needs no indicator, which could otherwise arrive after it. */
const FIRST_DELAY_MS = 200;
const HIDING_TIMEOUT_MS = 2000;

export class Typing {
  readonly #channel: Channel;
  readonly #chat: Chat;
  #showing: AbortController | undefined;
  #lastRound: Promise<unknown> = Promise.resolve();

  constructor(channel: Channel, chat: Chat) {
    this.#channel = channel;
    this.#chat = chat;
  }

  show(isTyping: boolean): void {
    if (!isTyping) {
      this.#showing?.abort();
      this.#showing = undefined;
    } else if (this.#showing === undefined) {
      const { signal } = (this.#showing = new AbortController());
      this.#lastRound = this.#lastRound.then(() => this.#keepUp(signal)).catch(() => undefined);
    }
  }

  async close(): Promise<void> {
    this.show(false);
    await this.#lastRound;
  }

  async #keepUp(signal: AbortSignal): Promise<void> {
    const { connection, ledger } = this.#channel;
    await sleep(FIRST_DELAY_MS, undefined, { signal });
    try {
      for (;;) {
        connection.showTyping(recipientOf(ledger.current, this.#chat), signal).catch(() => undefined);
        await sleep(connection.typingRefreshMs, undefined, { signal });
      }
    } finally {
      await connection.hideTyping?.(
        recipientOf(ledger.current, this.#chat),
        AbortSignal.timeout(HIDING_TIMEOUT_MS),
      );
    }
  }
}
