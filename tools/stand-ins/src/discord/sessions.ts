/** A gateway session: the events that its intents ask for, numbered and kept for a resume. */
import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { Bot } from './bot.ts';
import { DIRECT, THREAD, type Channel, type Interaction, type Message } from './model.ts';
import { channelShape, memberShape, messageShape, userShape } from './shapes.ts';

export const INTENTS = { guilds: 1, guildMessages: 1 << 9, directMessages: 1 << 12, content: 1 << 15 };

/** A client that is further behind cannot resume. */
const MAX_REPLAY = 1000;

export class Session {
  readonly id = randomUUID();
  readonly bot: Bot;
  socket: WebSocket | undefined;
  readonly #intents: number;
  readonly #origin: string;
  readonly #frames: string[] = [];
  #sequence = 0;

  constructor(bot: Bot, intents: number, origin: string) {
    this.bot = bot;
    this.#intents = intents;
    this.#origin = origin;
  }

  dispatch(name: string, data: object): void {
    this.#sequence += 1;
    const frame = JSON.stringify({ op: 0, t: name, s: this.#sequence, d: data });
    if (this.#frames.push(frame) > MAX_REPLAY) this.#frames.shift();
    this.socket?.send(frame);
  }

  /** Nothing, if the frames after `sequence` are not all at hand. */
  framesAfter(sequence: number): string[] | undefined {
    const start = this.#frames.length - (this.#sequence - sequence);
    return start >= 0 && start <= this.#frames.length ? this.#frames.slice(start) : undefined;
  }

  onMessage(message: Message): void {
    const { type, isHidden } = message.channel;
    if (isHidden || !this.#wants(type === DIRECT ? INTENTS.directMessages : INTENTS.guildMessages)) return;
    if (type !== DIRECT && !this.bot.isGuildAvailable) return;
    const place = { channel_type: type, ...(type !== DIRECT && { guild_id: this.bot.guildId }) };
    this.dispatch('MESSAGE_CREATE', { ...this.#shapeOf(message), ...place });
  }

  onChannel(channel: Channel): void {
    if (!this.#wants(INTENTS.guilds)) return;
    const name = channel.type === THREAD ? 'THREAD_CREATE' : 'CHANNEL_CREATE';
    this.dispatch(name, channelShape(this.bot, channel));
  }

  onJoined(thread: Channel): void {
    if (!this.#wants(INTENTS.guilds)) return;
    const added = [memberShape(this.bot, thread)];
    const facts = { id: thread.id, guild_id: this.bot.guildId, member_count: 2, added_members: added };
    this.dispatch('THREAD_MEMBERS_UPDATE', facts);
  }

  onTap({ id, token }: Interaction, message: Message, userId: string, customId: string): void {
    const { bot } = this;
    const user = userShape(bot, userId);
    this.dispatch('INTERACTION_CREATE', {
      id,
      token,
      type: 3,
      version: 1,
      application_id: bot.id,
      channel_id: message.channel.id,
      channel: channelShape(bot, message.channel),
      message: this.#shapeOf(message),
      data: { component_type: 2, custom_id: customId },
      ...(message.channel.type === DIRECT ? { user } : { guild_id: bot.guildId, member: { user } }),
    });
  }

  #wants(intent: number): boolean {
    return (this.#intents & intent) !== 0;
  }

  #shapeOf(message: Message): object {
    const viewer = { bot: this.bot, origin: this.#origin, seesContent: this.#wants(INTENTS.content) };
    return messageShape(viewer, message);
  }
}
