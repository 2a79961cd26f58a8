/** What the bot puts into a chat. Formatting travels as entities, so no text needs escaping. */
import type { MessageEntity } from 'grammy/types';
import { BindingError } from '../../bindings/problems.ts';
import type { RichText, Span } from '../../rendering/rich-text.ts';
import type { Chat, SendResult } from '../platform.ts';
import type { BotClient } from './client.ts';
import { TelegramError } from './errors.ts';

export async function sendText(
  client: BotClient,
  chat: Chat,
  { text, spans }: RichText,
  signal: AbortSignal,
): Promise<SendResult> {
  // With a preview, Telegram would fetch any address that the agent was led to write.
  const options = {
    ...topicOf(chat),
    entities: spans.map(entityOf),
    link_preview_options: { is_disabled: true },
  };
  try {
    await client.call((api) => api.sendMessage(Number(chat.id), text, options), signal);
    return { outcome: 'sent' };
  } catch (error) {
    if (!(error instanceof BindingError)) throw error;
    if (!(error instanceof TelegramError) || error.effect === 'unsent') {
      return { outcome: 'unsent', retryAfterMs: error.retryAfterMs };
    }
    // The words matter more than the formatting, which is what Telegram most often refuses.
    if (error.effect === 'refused' && spans.length > 0) {
      return sendText(client, chat, { text, spans: [] }, signal);
    }
    return { outcome: error.effect === 'refused' ? 'failed' : 'uncertain', reason: error.problem.detail };
  }
}

export async function showTyping(client: BotClient, chat: Chat, signal: AbortSignal): Promise<void> {
  await client.call((api) => api.sendChatAction(Number(chat.id), 'typing', topicOf(chat)), signal);
}

function topicOf({ thread }: Chat): { message_thread_id?: number } {
  return thread === undefined ? {} : { message_thread_id: Number(thread) };
}

function entityOf({ style, start, end, detail }: Span): MessageEntity {
  const range = { offset: start, length: end - start };
  switch (style) {
    case 'link':
      return { type: 'text_link', ...range, url: detail ?? '' };
    case 'codeBlock':
      return { type: 'pre', ...range, ...(detail === undefined ? {} : { language: detail }) };
    case 'quote':
      return { type: 'blockquote', ...range };
    default:
      return { type: style, ...range };
  }
}
