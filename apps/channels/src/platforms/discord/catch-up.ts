/**
 * Reads what was written while there was no session, which Discord does not replay.
 * Discord names each channel's last message, so only channels with something new are read.
 */
import { ChannelType, RequestMethod, Routes } from 'discord.js';
import type { APIMessage, GatewayGuildCreateDispatchData as Guild } from 'discord.js';
import type { BotClient } from './client.ts';
import { channelsOf, type ChannelFacts, type Directory } from './directory.ts';
import { isOpeningTooFast, isUnserved, skipRefusal } from './errors.ts';
import type { Marks } from './marks.ts';

const PAGE_SIZE = 100;

/** For each login, however large the servers are. Direct chats do not count. */
const MAX_PAGES = 200;
const CALLS_AT_ONCE = 4;

const WITHOUT_MESSAGES = [ChannelType.GuildCategory, ChannelType.GuildForum, ChannelType.GuildMedia];

export interface Sources {
  readonly client: BotClient;
  readonly directory: Directory;
  readonly marks: Marks;
  readonly destinations: readonly string[];
}

interface Reading {
  after: bigint;
  pages: number;
}

export class CatchUp {
  readonly #sources: Sources;
  readonly #owners: Set<string>;
  readonly #awaitedGuilds: Set<string>;
  readonly #readings = new Map<string, Reading>();
  #pagesLeft = MAX_PAGES;
  #unopened = 0;

  constructor(sources: Sources, owners: readonly string[], guildIds: readonly string[]) {
    this.#sources = sources;
    this.#owners = new Set(owners);
    this.#awaitedGuilds = new Set(guildIds);
    // Nothing may list these now: a thread can be archived at any time.
    for (const id of sources.marks.channelIds) this.#add({ id, type: ChannelType.PublicThread });
  }

  get hasWork(): boolean {
    return this.#owners.size > 0 || this.#readings.size > 0;
  }

  /** False too while a server is unavailable, since its channels are not yet known. */
  get isComplete(): boolean {
    return !this.hasWork && this.#awaitedGuilds.size === 0;
  }

  /** A server that the bot has only just joined has nothing for it. */
  guildArrived(guild: Guild): void {
    if (!this.#awaitedGuilds.delete(guild.id)) return;
    for (const channel of channelsOf(guild)) this.#add(channel);
  }

  guildLeft(id: string): void {
    this.#awaitedGuilds.delete(id);
  }

  /** Makes a few calls. What fails is tried again by the next step. Gives the reason if it had to leave some unread. */
  async step(take: (messages: APIMessage[]) => void, signal: AbortSignal): Promise<string | undefined> {
    const calls =
      this.#owners.size > 0
        ? [...this.#owners].slice(0, CALLS_AT_ONCE).map((owner) => this.#openChat(owner, signal))
        : this.#mostUrgent().map(([id, reading]) => this.#readPage(id, reading, take, signal));
    for (const result of await Promise.allSettled(calls))
      if (result.status === 'rejected') throw result.reason;
    if (this.#unopened > 0 && this.#owners.size === 0) {
      const gap = `Discord lets the bot open no more direct chats for now. Owners whose first messages may be unread: ${this.#unopened}.`;
      this.#unopened = 0;
      return gap;
    }
    if (this.#pagesLeft > 0) return undefined;

    const unread = [...this.#readings.keys()].filter((id) => !this.#isDirect(id));
    for (const id of unread) this.#readings.delete(id);
    if (unread.length === 0) return undefined;
    return `Too much was written on Discord meanwhile. Channels not read to the end: ${unread.length}.`;
  }

  #add({ id, type, last_message_id: last }: ChannelFacts): void {
    const after = this.#sources.marks.of(id);
    const hasNews = last === undefined || BigInt(last ?? 0) > after;
    if (!hasNews || WITHOUT_MESSAGES.includes(type)) this.#readings.delete(id);
    else if (!this.#readings.has(id)) this.#readings.set(id, { after, pages: 0 });
  }

  #isDirect(id: string): boolean {
    return this.#sources.directory.places.get(id)?.isDirect ?? false;
  }

  /** Direct chats first. Then the channels take turns, and those in which the bot is used get ten to the others' one. */
  #mostUrgent(): [string, Reading][] {
    const { directory, marks, destinations } = this.#sources;
    const rankOf = ([id, { pages }]: [string, Reading]): number => {
      const place = directory.places.get(id);
      const isUsed =
        marks.has(id) || place?.joinedAt !== undefined || destinations.includes(place?.chat.id ?? id);
      return this.#isDirect(id) ? 0 : (pages + 1) * (isUsed ? 1 : 10);
    };
    return [...this.#readings].sort((left, right) => rankOf(left) - rankOf(right)).slice(0, CALLS_AT_ONCE);
  }

  /** A bot cannot list its direct chats, but can ask for the one with a given person. That shows them nothing. */
  async #openChat(owner: string, signal: AbortSignal): Promise<void> {
    const call = {
      method: RequestMethod.Post,
      fullRoute: Routes.userChannels(),
      body: { recipient_id: owner },
    };
    const channel = await this.#sources.client.call<ChannelFacts>(call, signal).catch((error: unknown) => {
      // That can last, and waiting it out would hold up every live message.
      if (isOpeningTooFast(error)) this.#unopened += 1;
      if (!isUnserved(error)) skipRefusal(error);
      return undefined;
    });
    this.#owners.delete(owner);
    if (channel === undefined) return;
    this.#sources.directory.add(channel);
    this.#add(channel);
  }

  async #readPage(
    id: string,
    reading: Reading,
    take: (messages: APIMessage[]) => void,
    signal: AbortSignal,
  ): Promise<void> {
    const { client, directory } = this.#sources;
    const query = new URLSearchParams({ after: String(reading.after), limit: String(PAGE_SIZE) });
    const call = { method: RequestMethod.Get, fullRoute: Routes.channelMessages(id), query };
    const page = await client
      .call<APIMessage[] | null>(call, signal)
      .then(async (messages) => {
        if (messages?.[0]) await directory.ensure(messages[0], client, signal);
        return messages;
      })
      .catch(skipRefusal);

    const messages = page?.toSorted((left, right) => Number(BigInt(left.id) - BigInt(right.id))) ?? [];
    take(messages);
    reading.after = BigInt(messages.at(-1)?.id ?? 0);
    reading.pages += 1;
    if (!this.#isDirect(id)) this.#pagesLeft -= 1;
    if (messages.length < PAGE_SIZE) this.#readings.delete(id);
  }
}
