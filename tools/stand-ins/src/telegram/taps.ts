/** The buttons that a bot has offered, and the presses that wait for its answer. */
import { randomInt } from 'node:crypto';
import type { Button, Shown } from './chats.ts';
import { badRequest } from './refusal.ts';

interface Press {
  readonly id: string;
  readonly message: Shown;
  readonly data: string;
  readonly answer: Promise<string>;
}

export class Taps {
  readonly #offered: { readonly message: Shown; readonly button: Button }[] = [];
  readonly #unanswered = new Map<string, (text: string) => void>();

  offer(message: Shown): void {
    this.#offered.push(...message.buttons.map((button) => ({ message, button })));
  }

  press(label: string, chatId: number): Press {
    const offer = this.#offered.findLast(
      ({ message, button }) => message.chatId === chatId && button.text === label,
    );
    if (offer === undefined) throw new Error(`Chat ${chatId} never had a button "${label}".`);
    const id = String(randomInt(2 ** 47));
    const answer = new Promise<string>((resolve) => this.#unanswered.set(id, resolve));
    return { id, message: offer.message, data: offer.button.callback_data, answer };
  }

  answer(id: string, text: string): void {
    const resolve = this.#unanswered.get(id);
    if (resolve === undefined) {
      throw badRequest('query is too old and response timeout expired or query ID is invalid');
    }
    this.#unanswered.delete(id);
    resolve(text);
  }
}
