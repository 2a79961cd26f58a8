/** One bot: its token, its updates, and what people do in its chats. */
import { randomBytes } from 'node:crypto';
import { handOut } from '../secrets/index.ts';
import { Chats, type Entity, type Shown } from './chats.ts';
import { Taps } from './taps.ts';
import { UpdateQueue } from './updates.ts';

export interface BotOptions {
  readonly id?: number;
  readonly username?: string;
  readonly firstUpdateId?: number;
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

export interface Draft {
  readonly chatId: number;
  readonly draftId: number;
  readonly text: string;
  readonly entities: readonly Entity[];
}

export class Bot {
  readonly user: { id: number; is_bot: true; first_name: string; username: string };
  readonly updates: UpdateQueue;
  readonly chats = new Chats();
  readonly transcript = this.chats.transcript;
  readonly blockedBy = this.chats.blockedBy;
  readonly taps = new Taps();
  /** Every state of every draft, oldest first. */
  readonly drafts: Draft[] = [];
  /** The usernames that the bot's messages in groups have notified. */
  readonly pinged: string[] = [];
  /** What people have uploaded, by `file_id`. */
  readonly files = new Map<string, Uint8Array>();
  token = '';
  hasWebhook = false;
  readonly #waiting: ((message: Shown) => void)[] = [];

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
    this.token = `${this.user.id}:${handOut(randomBytes(26).toString('base64url'))}`;
    return this.token;
  }

  /** A person writes to the bot. Gives the `Message`. */
  write({ from, text, chatId = from, topic, fields }: Writing): object {
    this.chats.open(chatId, topic);
    const shown = this.chats.add({
      chatId,
      topic,
      fromBot: false,
      text: text ?? '',
      entities: [],
      buttons: [],
    });
    const message = { ...this.describe(shown), from: personOf(from), text, ...fields };
    this.updates.add({ message });
    return message;
  }

  /** A person uploads a file. Gives the fields that every kind of file has. */
  upload(data: Uint8Array): { file_id: string; file_unique_id: string; file_size: number } {
    const id = randomBytes(24).toString('base64url');
    this.files.set(id, data);
    return { file_id: id, file_unique_id: id.slice(0, 12), file_size: data.length };
  }

  /** A person presses the newest button with this label, even if it is gone by now. Gives the bot's answer. */
  tap(label: string, from: number, chatId = from): Promise<string> {
    const { id, message, data, answer } = this.taps.press(label, chatId);
    this.updates.add({
      callback_query: {
        id,
        from: personOf(from),
        chat_instance: String(chatId),
        message: this.describe(message),
        data,
      },
    });
    return answer;
  }

  nextSent(): Promise<Shown> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** The bot puts a message into a chat. Gives the `Message`. */
  post(message: Omit<Shown, 'id' | 'fromBot'>): object {
    const shown = this.chats.add({ ...message, fromBot: true });
    this.taps.offer(shown);
    for (const resolve of this.#waiting.splice(0)) resolve(shown);
    return this.describe(shown);
  }

  describe({ id, chatId, topic, text }: Shown): object {
    return {
      message_id: id,
      date: Math.floor(Date.now() / 1000),
      chat: { id: chatId, type: chatId < 0 ? 'supergroup' : 'private' },
      from: this.user,
      ...(text === '' ? {} : { text }),
      ...(topic !== undefined &&
        (this.chats.channelInboxes.has(chatId)
          ? { direct_messages_topic: { topic_id: topic } }
          : { message_thread_id: topic, is_topic_message: true })),
    };
  }
}

function personOf(id: number): object {
  return { id, is_bot: false, first_name: 'Person' };
}
