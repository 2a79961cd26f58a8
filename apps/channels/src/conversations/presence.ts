/** What a chat sees of its agent while a turn lasts: typing, and whatever attends the conversation. */
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Channel } from '../bindings/channel.ts';
import type { Turn } from '../receipts/fates.ts';
import type { Addressee } from '../receiving/access.ts';
import type { Attend, ChatTurn } from './seat.ts';
import { Typing } from './typing.ts';

interface Shown {
  readonly turn: Turn;
  readonly chatTurn: ChatTurn;
  readonly end: AbortController;
}

export class Presence {
  readonly #typing: Typing;
  readonly #leavers: readonly (() => unknown)[];
  #shown: Shown | undefined;
  #pauses = 0;

  constructor(
    channel: Channel,
    { chat, senderId: founderId }: Addressee,
    agent: Agent,
    attendants: readonly Attend[],
  ) {
    this.#typing = new Typing(channel, chat);
    const seat = {
      channel,
      chat,
      founderId,
      agent,
      turn: () => this.#shown?.chatTurn,
      pauseTyping: () => this.#pauseTyping(),
    };
    this.#leavers = attendants.map((attend) => attend(seat));
  }

  /** Takes the turn whose reply goes to the chat, if there is one now. */
  show(turn: Turn | undefined, senderId?: string): void {
    const previous = this.#shown;
    if (turn === previous?.turn && senderId === previous?.chatTurn.senderId) return;
    const end = new AbortController();
    this.#shown = turn && { turn, end, chatTurn: { senderId, ended: end.signal } };
    previous?.end.abort();
    this.#showTyping();
  }

  async close(): Promise<void> {
    this.show(undefined);
    await Promise.all([this.#typing.close(), ...this.#leavers.map((leave) => leave())]);
  }

  #pauseTyping(): () => void {
    this.#pauses += 1;
    this.#showTyping();
    return () => {
      this.#pauses -= 1;
      this.#showTyping();
    };
  }

  #showTyping(): void {
    this.#typing.show(this.#shown !== undefined && this.#pauses === 0);
  }
}
