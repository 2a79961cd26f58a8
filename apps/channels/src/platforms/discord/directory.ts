/** What the gateway has said about channels, threads and roles. */
import { ChannelType, GatewayDispatchEvents as Event, RequestMethod, Routes } from 'discord.js';
import type { APIRole, APIThreadMember, GatewayDispatchPayload } from 'discord.js';
import { BoundedMap } from '@dsh-tack/evidence';
import type { Chat } from '../chat.ts';
import type { BotClient } from './client.ts';
import { isUnserved } from './errors.ts';

/** A channel that has been forgotten is asked for again. */
const MAX_ENTRIES = 10_000;

const THREADS = [ChannelType.AnnouncementThread, ChannelType.PublicThread, ChannelType.PrivateThread];

/** The fields that matter of any kind of channel. */
export interface ChannelFacts {
  readonly id: string;
  readonly type: ChannelType;
  readonly name?: string | null;
  readonly parent_id?: string | null;
  readonly last_message_id?: string | null;
  readonly member?: APIThreadMember;
}

export interface Place {
  readonly chat: Chat;
  readonly name: string;
  readonly isDirect: boolean;
  /** Since when the bot takes part in this thread. */
  readonly joinedAt: number | undefined;
}

export class Directory {
  botId = '';
  readonly places = new BoundedMap<string, Place>(MAX_ENTRIES);
  readonly roles = new BoundedMap<string, { readonly name: string; readonly isOurs: boolean }>(MAX_ENTRIES);

  note(event: GatewayDispatchPayload): void {
    switch (event.t) {
      case Event.Ready:
        this.botId = event.d.user.id;
        return;
      case Event.GuildCreate:
        if (event.d.unavailable) return;
        for (const channel of channelsOf(event.d)) this.add(channel);
        this.#addGuildRoles(event.d);
        return;
      case Event.ChannelCreate:
      case Event.ChannelUpdate:
      case Event.ThreadCreate:
      case Event.ThreadUpdate: {
        this.add(event.d);
        return;
      }
      case Event.ThreadListSync:
        for (const thread of event.d.threads) this.add(thread);
        for (const member of event.d.members) this.#setMember(member.id, member);
        return;
      case Event.ThreadMemberUpdate: {
        this.#setMember(event.d.id, event.d);
        return;
      }
      case Event.ThreadMembersUpdate: {
        const member = event.d.added_members?.find(({ user_id: id }) => id === this.botId);
        if (member ?? event.d.removed_member_ids?.includes(this.botId)) this.#setMember(event.d.id, member);
        return;
      }
      case Event.GuildRoleCreate:
      case Event.GuildRoleUpdate: {
        this.#addRole(event.d.role);
        return;
      }
      case Event.MessageCreate:
        // Nothing else announces a direct chat.
        if (event.d.guild_id === undefined) this.add({ id: event.d.channel_id, type: ChannelType.DM });
        return;
      default:
    }
  }

  add(channel: ChannelFacts): void {
    const { id, type, name, member } = channel;
    const joinedAt = member ? Date.parse(member.join_timestamp) : this.places.get(id)?.joinedAt;
    this.places.set(id, {
      chat: chatOf(channel),
      name: name ?? '',
      isDirect: type === ChannelType.DM,
      joinedAt,
    });
  }

  /** Finds out where a message was written. If the server cannot be asked, the message tells what it can. */
  async ensure(
    { channel_id: id, guild_id: guildId }: { channel_id: string; guild_id?: string },
    client: BotClient,
    signal: AbortSignal,
  ): Promise<void> {
    if (this.places.has(id)) return;
    try {
      this.add(await client.call({ method: RequestMethod.Get, fullRoute: Routes.channel(id) }, signal));
    } catch (error) {
      if (!isUnserved(error)) throw error;
      this.add({ id, type: guildId === undefined ? ChannelType.DM : ChannelType.GuildText });
    }
  }

  #addGuildRoles({ roles = [] }: { roles?: APIRole[] }): void {
    for (const role of roles) this.#addRole(role);
  }

  #addRole({ id, name, tags }: APIRole): void {
    this.roles.set(id, { name, isOurs: tags?.bot_id === this.botId });
  }

  #setMember(threadId = '', member: APIThreadMember | undefined): void {
    const place = this.places.get(threadId);
    if (place) this.places.set(threadId, { ...place, joinedAt: member && Date.parse(member.join_timestamp) });
  }
}

export function channelsOf({
  channels = [],
  threads = [],
}: {
  channels?: ChannelFacts[];
  threads?: ChannelFacts[];
}): ChannelFacts[] {
  return channels.concat(threads);
}

/** The parent of a channel that is no thread is only its heading in the list. */
export function chatOf({ id, type, parent_id: parentId }: ChannelFacts): Chat {
  return THREADS.includes(type) && parentId ? { id: parentId, thread: id } : { id };
}
