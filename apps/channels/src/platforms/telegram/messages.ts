/** A Telegram message in the core's terms. */
import type { Message } from 'grammy/types';
import type { Inbound } from '../platform.ts';

/** What a person can send besides plain text. Any other message without text is Telegram's own. */
const ATTACHMENTS = [
  'animation',
  'audio',
  'checklist',
  'contact',
  'dice',
  'document',
  'game',
  'live_photo',
  'location',
  'paid_media',
  'photo',
  'poll',
  'rich_message',
  'sticker',
  'story',
  'video',
  'video_note',
  'voice',
];

const ADDRESSED_COMMAND = /^(\/\w+)@(\w+)(?=\s|$)/;

export function inboundOf(message: Message, botUsername: string): Inbound | undefined {
  const { from, chat, text = '' } = message;
  const hasAttachment = ATTACHMENTS.some((field) => field in message);
  if (from === undefined || from.is_bot || (text === '' && !hasAttachment)) return undefined;

  const addressee = ADDRESSED_COMMAND.exec(text)?.[2] ?? botUsername;
  if (addressee.toLowerCase() !== botUsername.toLowerCase()) return undefined;

  // Outside a forum, `message_thread_id` names a chain of replies, which cannot be written to.
  const thread = message.is_topic_message ? message.message_thread_id?.toString() : undefined;
  // An album arrives as one message for each item, and is declined once.
  const item = message.media_group_id === undefined ? message.message_id : `album-${message.media_group_id}`;
  return {
    key: `${chat.id}:${item}`,
    chat: { id: String(chat.id), thread },
    senderId: String(from.id),
    sentAt: message.date * 1000,
    text: text.replace(ADDRESSED_COMMAND, '$1'),
    hasAttachment,
  };
}
