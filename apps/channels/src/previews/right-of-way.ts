/** A preview that is on its way to a chat goes first, or it would show after the reply that replaces it. */
import { chatKey, type Chat } from '../platforms/chat.ts';

/** From when it set out. A preview that hangs must not keep the reply. */
const MAX_LEAD_MS = 2000;

export class RightOfWay {
  readonly #onTheWay = new Map<string, Promise<unknown>>();

  /** Gives `showing` back. */
  claim<Result>(chat: Chat, showing: Promise<Result>): Promise<Result> {
    const { promise, resolve } = Promise.withResolvers<undefined>();
    const release = (): void => {
      clearTimeout(timer);
      if (this.#onTheWay.get(chatKey(chat)) === promise) this.#onTheWay.delete(chatKey(chat));
      resolve(undefined);
    };
    const timer = setTimeout(release, MAX_LEAD_MS);
    this.#onTheWay.set(chatKey(chat), promise);
    return showing.finally(release);
  }

  async giveWay(chat: Chat): Promise<void> {
    await this.#onTheWay.get(chatKey(chat));
  }
}
