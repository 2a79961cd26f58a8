/** Keeps a chat's typing indicator alive. It is a courtesy, so a failure is ignored. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Channel } from '../bindings/channel.ts';
import type { Chat } from '../platforms/platform.ts';

/** An answer that comes at once needs no indicator, which could otherwise arrive after it. */
const FIRST_DELAY_MS = 200;

export class Typing {
  readonly #channel: Channel;
  readonly #chat: Chat;
  #showing: AbortController | undefined;

  constructor(channel: Channel, chat: Chat) {
    this.#channel = channel;
    this.#chat = chat;
  }

  show(isTyping: boolean): void {
    if (!isTyping) {
      this.#showing?.abort();
      this.#showing = undefined;
    } else if (this.#showing === undefined) {
      this.#showing = new AbortController();
      this.#refresh(this.#showing.signal).catch(() => undefined);
    }
  }

  async #refresh(signal: AbortSignal): Promise<never> {
    const { connection } = this.#channel;
    for (let waitMs = FIRST_DELAY_MS; ; waitMs = connection.typingRefreshMs) {
      await sleep(waitMs, undefined, { signal });
      connection.showTyping(this.#chat, signal).catch(() => undefined);
    }
  }
}
