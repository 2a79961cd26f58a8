/** The stand-in's state as Discord's JSON objects. */
import type { Bot } from './bot.ts';
import { DIRECT, THREAD, timestampOf, type Channel, type Message } from './model.ts';

export interface Viewer {
  readonly bot: Bot;
  /** Where attachments are served. */
  readonly origin: string;
  readonly seesContent: boolean;
}

const REPLY = 19;

export function userShape(bot: Bot, id: string): object {
  const who = id === bot.id ? { username: bot.name, bot: true } : { username: `user${id.slice(-4)}` };
  const unset = { avatar: null, global_name: null, primary_guild: null };
  return { id, ...who, ...unset, discriminator: '0', public_flags: 0, flags: 0 };
}

export function memberShape(bot: Bot, { id, joinedAt = 0 }: Channel): object {
  return { id, user_id: bot.id, join_timestamp: new Date(joinedAt).toISOString(), flags: 0 };
}

export function channelShape(bot: Bot, channel: Channel): object {
  const { id, type, name, userId = '', parentId, lastMessageId = null } = channel;
  const common = { id, type, flags: 0, last_message_id: lastMessageId };
  if (type === DIRECT) return { ...common, recipients: [userShape(bot, userId)] };
  if (type !== THREAD) return { ...common, name, guild_id: bot.guildId, position: 0 };
  const { isArchived: archived = false, isLocked: locked = false, messages } = channel;
  return {
    ...common,
    name,
    guild_id: bot.guildId,
    parent_id: parentId,
    owner_id: messages[0]?.authorId ?? bot.id,
    thread_metadata: { archived, locked, archive_timestamp: timestampOf(id), auto_archive_duration: 60 },
    message_count: messages.length,
    total_message_sent: messages.length,
    member_count: 1,
    ...(channel.joinedAt !== undefined && { member: memberShape(bot, channel) }),
  };
}

export function guildShape(bot: Bot): object {
  const all = [...bot.channels.values()];
  const threads = all.filter(({ type, isArchived }) => type === THREAD && !isArchived);
  return {
    id: bot.guildId,
    name: 'Workshop',
    roles: [
      { id: bot.guildId, name: '@everyone' },
      { id: bot.roleId, name: bot.name, managed: true, tags: { bot_id: bot.id } },
    ],
    channels: all.filter(({ type }) => type === 0).map((channel) => channelShape(bot, channel)),
    threads: threads.map((thread) => channelShape(bot, thread)),
  };
}

/** Without the intent, only direct messages, the bot's own and those that mention it have content. */
export function messageShape(viewer: Viewer, message: Message): object {
  const { bot, origin, seesContent } = viewer;
  const { id, channel, authorId, content, flags, buttons, files, replyTo, more } = message;
  const mentioned = [...idsOf(content, /<@!?(\d+)>/g), ...(replyTo ? [replyTo.authorId] : [])];
  const isVisible = seesContent || channel.type === DIRECT || [authorId, ...mentioned].includes(bot.id);
  const attachments = files.map((file) => {
    const path = `attachments/${channel.id}/${file.id}/${encodeURIComponent(file.name)}`;
    const url = `${origin}/${path}?hm=${bot.signature}`;
    const size = file.data.length;
    return { id: file.id, filename: file.name, content_type: file.mediaType, size, url, proxy_url: url };
  });
  const components = buttons.map((row, index) => ({
    type: 1,
    id: index,
    components: row.map((button, place) => ({ ...button, id: 10 * (index + 1) + place })),
  }));
  return {
    id,
    type: replyTo ? REPLY : 0,
    channel_id: channel.id,
    author: userShape(bot, authorId),
    timestamp: timestampOf(id),
    edited_timestamp: null,
    flags,
    pinned: false,
    tts: false,
    mention_everyone: false,
    mentions: [...new Set(mentioned)].map((userId) => userShape(bot, userId)),
    mention_roles: idsOf(content, /<@&(\d+)>/g),
    ...(replyTo && {
      message_reference: { type: 0, channel_id: channel.id, message_id: replyTo.id },
      referenced_message: messageShape(viewer, { ...replyTo, replyTo: undefined }),
    }),
    content,
    attachments,
    components,
    embeds: [],
    ...more,
    ...(!isVisible && { content: '', attachments: [], components: [], embeds: [], poll: undefined }),
  };
}

function idsOf(content: string, pattern: RegExp): string[] {
  return [...content.matchAll(pattern)].map(([, id = '']) => id);
}
