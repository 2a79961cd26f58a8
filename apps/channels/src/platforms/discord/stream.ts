/** Joins history and live events into one stream, in which each chat's messages come once and in order. */
import { GatewayDispatchEvents as Event, type APIMessage, type GatewayDispatchPayload } from 'discord.js';
import { BoundedMap } from '@dsh-tack/evidence';
import { BindingError } from '../../bindings/problems.ts';
import type { Batch, Inbound } from '../incoming.ts';
import { CatchUp, type Sources } from './catch-up.ts';
import { skipRefusal } from './errors.ts';
import { newer } from './marks.ts';
import { inboundOf, isFromPerson, withDefaults } from './messages.ts';

const BATCH_SIZE = 100;

/** Past this many waiting events strangers' are dropped, and past twice as many all are left to a catch-up. */
const MAX_WAITING = 1000;

/** How often others' talk alone may cause a write. */
const SAVE_INTERVAL_MS = 5 * 60_000;

export class MessageStream {
  readonly #sources: Sources;
  #owners: readonly string[];
  #catchUp: CatchUp | undefined;
  /** Live messages wait here for the history before them. */
  readonly #live = new Map<string, APIMessage>();
  readonly #ready: Inbound[] = [];
  readonly #taken = new BoundedMap<string, true>(2 * MAX_WAITING);
  #gap: string | undefined;
  #newest = 0n;
  #saveAt = Date.now() + SAVE_INTERVAL_MS;

  constructor(sources: Sources, owners: readonly string[]) {
    this.#sources = sources;
    this.#owners = owners;
  }

  /** The cursor is saved for a new owner, or a restart would take what they wrote as a stranger for tasks. */
  setOwners(owners: readonly string[]): void {
    if (owners.join() !== this.#owners.join()) this.#saveAt = 0;
    this.#owners = owners;
  }

  note(event: GatewayDispatchPayload): void {
    this.#sources.directory.note(event);
    if (event.t === Event.Ready) {
      const guildIds = event.d.guilds.map(({ id }) => id);
      this.#catchUp = new CatchUp(this.#sources, this.#owners, guildIds);
    } else if (event.t === Event.GuildCreate && !event.d.unavailable) {
      this.#catchUp?.guildArrived(event.d);
    } else if (event.t === Event.GuildDelete && !event.d.unavailable) {
      this.#catchUp?.guildLeft(event.d.id);
    } else if (event.t === Event.MessageCreate) this.#queue(withDefaults(event.d));
  }

  /** The calls that must be made before more can be taken, if there are any. */
  advance(signal: AbortSignal): Promise<void> | undefined {
    if (this.#ready.length >= BATCH_SIZE) return undefined;
    if (this.#catchUp?.hasWork) return this.#readHistory(this.#catchUp, signal);
    for (const message of this.#live.values()) {
      if (!this.#sources.directory.places.has(message.channel_id)) return this.#lookUp(message, signal);
      this.#release(message);
      if (this.#ready.length >= BATCH_SIZE) break;
    }
    return undefined;
  }

  take(): Batch {
    const { marks } = this.#sources;
    const messages = this.#ready.splice(0, BATCH_SIZE);
    for (const { chat, key, senderId, isAddressed } of messages) {
      const isOwner = this.#owners.includes(senderId);
      if (isOwner || isAddressed) marks.pass(chat.thread ?? chat.id, key);
      if (isOwner) this.#saveAt = 0;
    }
    if (this.#catchUp?.isComplete && this.#live.size + this.#ready.length === 0) marks.passAll(this.#newest);

    const gap = this.#gap;
    this.#gap = undefined;
    if (Date.now() < this.#saveAt) return { messages, gap };
    this.#saveAt = Date.now() + SAVE_INTERVAL_MS;
    return { messages, gap, cursor: marks.cursor };
  }

  #queue(message: APIMessage): void {
    this.#newest = newer(this.#newest, BigInt(message.id));
    if (!isFromPerson(message)) return;
    if (this.#live.size >= MAX_WAITING && !this.#owners.includes(message.author.id)) return;
    this.#live.set(message.id, message);
    if (this.#live.size <= 2 * MAX_WAITING) return;
    this.#live.clear();
    this.#catchUp = undefined;
    throw new BindingError('reconnecting', 'too many messages are waiting');
  }

  async #readHistory(catchUp: CatchUp, signal: AbortSignal): Promise<void> {
    const take = (page: APIMessage[]): void => {
      for (const message of page.map(withDefaults)) {
        this.#newest = newer(this.#newest, BigInt(message.id));
        if (isFromPerson(message)) this.#release(message);
      }
    };
    this.#gap = (await catchUp.step(take, signal)) ?? this.#gap;
  }

  async #lookUp(message: APIMessage, signal: AbortSignal): Promise<void> {
    const { directory, client } = this.#sources;
    await directory.ensure(message, client, signal).catch(skipRefusal);
    // The channel has been deleted, or closed to the bot.
    if (!directory.places.has(message.channel_id)) this.#live.delete(message.id);
  }

  #release(message: APIMessage): void {
    const { directory } = this.#sources;
    const place = directory.places.get(message.channel_id);
    this.#live.delete(message.id);
    if (place === undefined || this.#taken.has(message.id)) return;
    this.#taken.set(message.id, true);
    this.#ready.push(inboundOf(message, place, directory));
  }
}
