/** One bot with its server and its direct chats, and what people do there. */
import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { handOut } from '../secrets/index.ts';
import { DIRECT, snowflake, THREAD } from './model.ts';
import type { Channel, Interaction, Message, StoredFile } from './model.ts';

export interface Writing {
  readonly from: string;
  readonly text?: string;
  /** The writer's direct chat, unless given. */
  readonly channel?: Channel;
  readonly files?: readonly Omit<StoredFile, 'id'>[];
  readonly replyTo?: Message;
  readonly more?: object;
  /** The first message of a forum post has the post's id. */
  readonly id?: string;
  /** For a message from the past. */
  readonly at?: number;
}

interface Events {
  message: [Message];
  channel: [Channel];
  joined: [Channel];
  tap: [Interaction, Message, userId: string, customId: string];
}

export class Bot extends EventEmitter<Events> {
  readonly id = snowflake();
  readonly name = 'our_bot';
  readonly guildId = snowflake();
  readonly roleId = snowflake();
  readonly mention = `<@${this.id}>`;
  token = this.#newToken();
  /** The switch for the privileged intent in the developer portal. */
  mayReadContent = false;
  /** Discord's outage of a server: READY names it, and its GUILD_CREATE does not come. */
  isGuildAvailable = true;
  /** Raise it, and every address of an attachment that was given out has expired. */
  signature = 1;
  readonly channels = new Map<string, Channel>();
  readonly interactions = new Map<string, Interaction>();
  readonly nonces = new Map<string, { readonly at: number; readonly message: Message }>();
  /** Every message that the bot has posted and not deleted, oldest first. */
  readonly sent: Message[] = [];
  /** The mentions that would have notified someone, and the addresses that Discord would have fetched. */
  readonly pings: string[] = [];
  readonly unfurls: string[] = [];
  /** The times of today's identifies. */
  readonly identifies: number[] = [];
  readonly #directChats = new Map<string, Channel>();

  resetToken(): string {
    return (this.token = this.#newToken());
  }

  directChat(userId: string): Channel {
    const channel = this.#directChats.get(userId) ?? this.#add({ type: DIRECT, name: '', userId });
    this.#directChats.set(userId, channel);
    return channel;
  }

  addChannel(name: string): Channel {
    return this.#add({ type: 0, name });
  }

  addThread(parent: Channel, name: string): Channel {
    return this.#add({ type: THREAD, name, parentId: parent.id });
  }

  write({ from, text = '', channel = this.directChat(from), files = [], at, ...rest }: Writing): Message {
    const stored = files.map((file) => ({ ...file, id: snowflake() }));
    const message = { id: snowflake(at), channel, authorId: from, content: text, files: stored };
    return this.post({ ...message, flags: 0, buttons: [], ...rest });
  }

  /** Writing in a thread, or being mentioned there, makes the bot a member. */
  post(message: Message): Message {
    const { channel, authorId, content, id } = message;
    channel.messages.push(message);
    channel.lastMessageId = id;
    const joins = authorId === this.id || content.includes(this.mention);
    if (joins && channel.type === THREAD && channel.joinedAt === undefined) {
      channel.joinedAt = Date.now();
      this.emit('joined', channel);
    }
    if (authorId === this.id) this.sent.push(message);
    this.emit('message', message);
    return message;
  }

  /** Gives the words that the bot shows to the person. */
  tap(message: Message, customId: string, userId: string): Promise<string> {
    return new Promise((answer) => {
      const token = handOut(randomBytes(24).toString('base64url'));
      const interaction = { id: snowflake(), token, at: Date.now(), isAcknowledged: false, answer };
      this.interactions.set(token, interaction);
      this.emit('tap', interaction, message, userId, customId);
    });
  }

  #add(facts: Omit<Channel, 'id' | 'messages'>): Channel {
    const channel = { ...facts, id: snowflake(), messages: [] };
    this.channels.set(channel.id, channel);
    if (channel.type !== DIRECT) this.emit('channel', channel);
    return channel;
  }

  #newToken(): string {
    const parts = [Buffer.from(this.id), randomBytes(4), randomBytes(28)];
    return handOut(parts.map((part) => part.toString('base64url')).join('.'));
  }
}
