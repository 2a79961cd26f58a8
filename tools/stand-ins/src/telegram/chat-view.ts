/** A private chat as the app would draw it: its messages and files, then the draft that the bot is writing. */
import type { Bot } from './bot.ts';
import type { Entity, SentFile, Shown } from './chats.ts';

interface Bubble {
  readonly side: 'person' | 'bot' | 'draft';
  readonly text: string;
  readonly entities: readonly Entity[];
  readonly buttons: readonly string[];
  readonly file?: { readonly name: string; readonly url: string; readonly isPhoto: boolean } | undefined;
}

export class ChatView {
  readonly #bot: Bot;
  /** What people attached, by message id. */
  readonly #attached = new Map<number, SentFile>();
  /** For each chat, how many drafts there had been at the bot's last message, which ends them. */
  readonly #endedDrafts = new Map<number, number>();

  constructor(bot: Bot) {
    this.#bot = bot;
    void this.#endDrafts();
  }

  attachToNewest(file: SentFile): void {
    this.#attached.set(this.#bot.transcript.at(-1)?.id ?? 0, file);
  }

  fileOf(messageId: number): SentFile | undefined {
    return this.#attached.get(messageId) ?? this.#bot.transcript.find(({ id }) => id === messageId)?.file;
  }

  bubblesOf(chatId: number): Bubble[] {
    const isHere = (item: { chatId: number }): boolean => item.chatId === chatId;
    const bubbles = this.#bot.transcript.filter(isHere).map((message) => this.#bubbleOf(message));
    const draft = this.#bot.drafts.slice(this.#endedDrafts.get(chatId)).findLast(isHere);
    return draft?.text ? [...bubbles, { ...draft, side: 'draft', buttons: [] }] : bubbles;
  }

  #bubbleOf({ id, fromBot, text, entities, buttons }: Shown): Bubble {
    const file = this.fileOf(id);
    return {
      side: fromBot ? 'bot' : 'person',
      text,
      entities,
      buttons: buttons.map((button) => button.text),
      file: file && { name: file.name, url: `/file?id=${id}`, isPhoto: file.kind === 'photo' },
    };
  }

  async #endDrafts(): Promise<never> {
    for (;;) this.#endedDrafts.set((await this.#bot.nextSent()).chatId, this.#bot.drafts.length);
  }
}
