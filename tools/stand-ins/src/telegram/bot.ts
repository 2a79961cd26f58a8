/** One bot: its token, its updates, and the chats that people have opened with it. */
import { randomBytes } from 'node:crypto';
import { badRequest, Refusal } from './refusal.ts';
import { UpdateQueue } from './updates.ts';

export interface BotOptions {
  readonly id?: number;
  readonly username?: string;
  readonly firstUpdateId?: number;
}

export interface Entity {
  readonly type: string;
  readonly offset: number;
  readonly length: number;
  readonly url?: string | undefined;
  readonly language?: string | undefined;
}

/** A message as the people in its chat see it. */
export interface Shown {
  readonly chatId: number;
  readonly topic?: number | undefined;
  readonly fromBot: boolean;
  readonly text: string;
  readonly entities: readonly Entity[];
}

export interface Writing {
  readonly from: number;
  readonly text?: string;
  /** A negative id is a supergroup. Without one, it is the sender's private chat. */
  readonly chatId?: number;
  readonly topic?: number;
  /** Further fields of the `Message`, such as `photo` or an earlier `date`. */
  readonly fields?: object;
}

export class Bot {
  readonly user: { id: number; is_bot: true; first_name: string; username: string };
  readonly updates: UpdateQueue;
  readonly transcript: Shown[] = [];
  readonly blockedBy = new Set<number>();
  token = '';
  hasWebhook = false;
  /** The topics of each chat. */
  readonly #chats = new Map<number, Set<number>>();
  readonly #listeners = new Set<(message: Shown) => void>();

  constructor({ id = 7_000_000_001, username = 'our_bot', firstUpdateId = 1000 }: BotOptions) {
    this.user = { id, is_bot: true, first_name: 'Bot', username };
    this.updates = new UpdateQueue(firstUpdateId);
    this.revokeToken();
  }

  get sent(): Shown[] {
    return this.transcript.filter(({ fromBot }) => fromBot);
  }

  /** Gives the new one. */
  revokeToken(): string {
    this.token = `${this.user.id}:${randomBytes(26).toString('base64url')}`;
    return this.token;
  }

  /** A person writes to the bot. */
  write({ from, text, chatId = from, topic, fields }: Writing): void {
    const topics = this.#chats.get(chatId) ?? new Set();
    this.#chats.set(chatId, topic === undefined ? topics : topics.add(topic));
    const message = this.show({ chatId, topic, fromBot: false, text: text ?? '', entities: [] });
    this.updates.add({
      ...message,
      from: { id: from, is_bot: false, first_name: 'Person' },
      text,
      ...fields,
    });
  }

  nextSent(): Promise<Shown> {
    return new Promise((resolve) => {
      const listener = (message: Shown): void => {
        if (!message.fromBot) return;
        this.#listeners.delete(listener);
        resolve(message);
      };
      this.#listeners.add(listener);
    });
  }

  /** A bot can write only where someone has written to it. */
  requireChat(chatId: number, topic: number | undefined): void {
    const topics = this.#chats.get(chatId);
    if (topics === undefined) throw badRequest('chat not found');
    if (this.blockedBy.has(chatId)) throw new Refusal(403, 'Forbidden: bot was blocked by the user');
    if (topic !== undefined && !topics.has(topic)) throw badRequest('message thread not found');
  }

  /** Puts a message into its chat, and gives it as the API describes it. */
  show(shown: Shown): object {
    const { chatId, topic, text } = shown;
    this.transcript.push(shown);
    for (const listener of this.#listeners) listener(shown);
    return {
      message_id: this.transcript.length,
      date: Math.floor(Date.now() / 1000),
      chat: { id: chatId, type: chatId < 0 ? 'supergroup' : 'private' },
      from: this.user,
      text,
      ...(topic === undefined ? {} : { message_thread_id: topic, is_topic_message: true }),
    };
  }
}
