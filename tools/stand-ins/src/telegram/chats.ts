/** The chats that people have opened with a bot, and the messages that they show now. */
import type * as z from 'zod';
import type { place } from './parameters.ts';
import { badRequest, Refusal } from './refusal.ts';

export interface Entity {
  readonly type: string;
  readonly offset: number;
  readonly length: number;
  readonly url?: string | undefined;
  readonly language?: string | undefined;
}

export interface Button {
  readonly text: string;
  readonly callback_data: string;
}

export interface SentFile {
  readonly kind: 'photo' | 'document' | 'audio' | 'voice';
  readonly name: string;
  readonly data: Uint8Array;
}

/** A message as the people in its chat see it. */
export interface Shown {
  readonly id: number;
  readonly chatId: number;
  readonly topic?: number | undefined;
  readonly fromBot: boolean;
  readonly isSilent?: boolean | undefined;
  readonly file?: SentFile;
  text: string;
  entities: readonly Entity[];
  buttons: readonly Button[];
}

export class Chats {
  readonly transcript: Shown[] = [];
  readonly blockedBy = new Set<number>();
  /** The supergroup that each upgraded group has become. */
  readonly upgraded = new Map<number, number>();
  /** The chats that hold a channel's direct messages. */
  readonly channelInboxes = new Set<number>();
  readonly #topics = new Map<number, Set<number>>();
  #lastId = 0;

  open(chatId: number, topic?: number): void {
    const topics = this.#topics.get(chatId) ?? new Set();
    this.#topics.set(chatId, topic === undefined ? topics : topics.add(topic));
  }

  /** A bot can write only where someone has written to it. */
  require(chatId: number, topic?: number): void {
    const topics = this.#topics.get(chatId);
    const migrate_to_chat_id = this.upgraded.get(chatId);
    if (topics === undefined) throw badRequest('chat not found');
    if (migrate_to_chat_id !== undefined) {
      throw badRequest('group chat was upgraded to a supergroup chat', { migrate_to_chat_id });
    }
    if (this.blockedBy.has(chatId)) throw new Refusal(403, 'Forbidden: bot was blocked by the user');
    if (topic !== undefined && !topics.has(topic)) throw badRequest('message thread not found');
  }

  /** Where a new message goes. */
  destinationOf(to: z.output<typeof place>): Pick<Shown, 'chatId' | 'topic'> {
    const isInbox = this.channelInboxes.has(to.chat_id);
    const topic = isInbox ? to.direct_messages_topic_id : to.message_thread_id;
    if (isInbox && topic === undefined) throw badRequest('channel direct messages topic must be specified');
    this.require(to.chat_id, topic);
    return { chatId: to.chat_id, topic };
  }

  add(message: Omit<Shown, 'id'>): Shown {
    const shown = { id: (this.#lastId += 1), ...message };
    this.transcript.push(shown);
    return shown;
  }

  /** The bot is no administrator, so it can change only its own messages. */
  ownMessage(chatId: number, messageId: number, action: 'edit' | 'delete'): Shown {
    this.require(chatId);
    const shown = this.transcript.findLast((each) => each.chatId === chatId && each.id === messageId);
    if (shown === undefined) throw badRequest(`message to ${action} not found`);
    if (!shown.fromBot) throw badRequest(`message can't be ${action === 'edit' ? 'edited' : 'deleted'}`);
    return shown;
  }

  delete(shown: Shown): void {
    this.transcript.splice(this.transcript.lastIndexOf(shown), 1);
  }
}
