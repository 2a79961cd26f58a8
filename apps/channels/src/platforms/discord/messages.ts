/** A Discord message in the core's terms: all that its sender meant, and nothing that Discord added. */
import { EmbedType, MessageFlags, MessageType, SnowflakeUtil } from 'discord.js';
import type { APIEmbed, APIMessage, APIPoll } from 'discord.js';
import type { Inbound } from '../incoming.ts';
import { linesOf } from '../parts.ts';
import { attachmentOf } from './attachments.ts';
import type { Directory, Place } from './directory.ts';
import { quotedIn, type Said } from './quotes.ts';
import { readable, withoutAddress } from './readable.ts';

const HIDDEN = 'text that Discord hides from the bot (mention the bot itself, or turn on messageContent)';
const HIDDEN_QUOTE = '[A message that Discord hides from the bot]';

/** Discord always sends these fields. Another server of its protocol may leave out the empty ones, as discord.js allows. */
export function withDefaults(message: APIMessage): APIMessage {
  const empty = { type: MessageType.Default, mentions: [], mention_roles: [], attachments: [], embeds: [] };
  const { referenced_message: repliedTo } = message;
  return { ...empty, ...message, referenced_message: repliedTo ? { ...empty, ...repliedTo } : null };
}

/** A notice such as "pinned a message" has a person as its author too. */
export function isFromPerson({ author, type, webhook_id: webhookId }: APIMessage): boolean {
  const isWritten = type === MessageType.Default || type === MessageType.Reply;
  return isWritten && !author.bot && !author.system && webhookId === undefined;
}

export function inboundOf(message: APIMessage, place: Place, directory: Directory): Inbound {
  const { id, author, content, referenced_message: repliedTo } = message;
  const sentAt = Date.parse(message.timestamp) || SnowflakeUtil.timestampFrom(id);
  const isReplyToBot = repliedTo?.author.id === directory.botId;
  const quoted = quotedIn(message);
  const withFiles = [message, ...(isReplyToBot ? [] : quoted)];
  const attachments = withFiles.flatMap((said) =>
    said.attachments.map((file) => attachmentOf(file, message)),
  );

  // The first message of a forum post has the post's id, and its title is part of it.
  const title = id === place.chat.thread ? place.name : '';
  const text = linesOf(
    title,
    wordsOf({ ...message, content: withoutAddress(content, directory) }, directory),
  );
  const quote = linesOf(...quoted.map((said) => quoteOf(said, directory)));
  const isBare = text === '' && quote === '' && attachments.length === 0;
  const isVoice = withFiles.some(({ flags = 0 }) => (flags & MessageFlags.IsVoiceMessage) !== 0);
  const isHidden =
    isEmpty(message) && (message.message_snapshots ?? []).every((copy) => isEmpty(copy.message));
  return {
    key: id,
    chat: place.chat,
    senderId: author.id,
    sentAt,
    isAddressed:
      place.isDirect ||
      isReplyToBot ||
      sentAt >= (place.joinedAt ?? Infinity) ||
      message.mentions.some((user) => user.id === directory.botId) ||
      message.mention_roles.some((roleId) => directory.roles.get(roleId)?.isOurs),
    // Someone who only calls the bot's name wants to know what it does.
    text: isBare && !isHidden ? '/help' : text,
    quote: quote || undefined,
    attachments,
    unusable: isHidden ? HIDDEN : isVoice ? 'a voice message' : undefined,
  };
}

/** Nobody can send an empty message, so Discord has taken its content out. */
function isEmpty({ content, attachments, embeds, components, sticker_items: stickers, poll }: Said): boolean {
  return (
    content === '' && !poll && [attachments, embeds, components, stickers].every((list) => !list?.length)
  );
}

function wordsOf(said: Said, directory: Directory): string {
  return linesOf(
    readable(said.content, said.mentions, directory),
    said.poll && pollOf(said.poll),
    ...(said.sticker_items ?? []).map(({ name }) => `[Sticker: ${name}]`),
    ...said.attachments.map(({ filename, description }) => description && `[${filename}: ${description}]`),
  );
}

/** Another bot's alert has its words in embeds or components. The preview of a link is Discord's own, whatever its type. */
function quoteOf(said: Said, directory: Directory): string {
  if (isEmpty(said)) return HIDDEN_QUOTE;
  const written = said.embeds.filter(
    ({ type, url }) => type === EmbedType.Rich && !(url && said.content.includes(url)),
  );
  return linesOf(wordsOf(said, directory), ...written.map(embedOf), ...textsIn(said));
}

function textsIn({ components = [] }: { readonly components?: readonly object[] }): string[] {
  return components.flatMap((part) => ('content' in part ? String(part.content) : textsIn(part)));
}

function embedOf({ author, title, url, description, fields = [], footer }: APIEmbed): string {
  const facts = fields.map(({ name, value }) => `${name}: ${value}`);
  return linesOf(author?.name, title, url, description, ...facts, footer?.text);
}

function pollOf({ question, answers }: APIPoll): string {
  const choices = answers.map(({ poll_media: { emoji, text } }) => ['-', emoji?.name, text].filter(Boolean));
  return linesOf(`[Poll] ${question.text ?? ''}`, ...choices.map((words) => words.join(' ')));
}
