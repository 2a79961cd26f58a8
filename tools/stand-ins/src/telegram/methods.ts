/** The Bot API methods that the stand-in has, with the limits that Telegram's documentation gives in prose. */
import * as z from 'zod';
import type { Bot, Entity } from './bot.ts';
import { badRequest, Refusal } from './refusal.ts';

const MAX_TEXT_LENGTH = 4096;
const MAX_ENTITIES = 100;

const poll = z.object({ offset: z.int().optional(), limit: z.int().optional(), timeout: z.int().optional() });
const place = z.object({ chat_id: z.coerce.number(), message_thread_id: z.int().optional() });
const action = place.extend({ action: z.enum(['typing', 'upload_photo', 'upload_document']) });
const entity = z.object({
  type: z.string(),
  offset: z.int().min(0),
  length: z.int().min(1),
  url: z.string().optional(),
  language: z.string().optional(),
});
const message = place.extend({ text: z.string(), entities: z.array(entity).default([]) });

type Method = (bot: Bot, parameters: unknown, gone: AbortSignal) => unknown;

export const METHODS = new Map<string, Method>([
  ['getMe', (bot) => bot.user],
  ['getUpdates', getUpdates],
  ['sendChatAction', sendChatAction],
  ['sendMessage', sendMessage],
]);

function getUpdates(bot: Bot, parameters: unknown, gone: AbortSignal): unknown {
  if (bot.hasWebhook) {
    throw new Refusal(
      409,
      "Conflict: can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first",
    );
  }
  return bot.updates.poll(parse(poll, parameters), gone);
}

function sendChatAction(bot: Bot, parameters: unknown): true {
  const { chat_id, message_thread_id } = parse(action, parameters);
  bot.requireChat(chat_id, message_thread_id);
  return true;
}

/** The same request twice makes two messages. */
function sendMessage(bot: Bot, parameters: unknown): object {
  const { chat_id: chatId, message_thread_id: topic, text, entities } = parse(message, parameters);
  bot.requireChat(chatId, topic);
  if (!text.isWellFormed()) throw badRequest('strings must be encoded in UTF-8');
  if (text.trim() === '') throw badRequest('message text is empty');
  if (text.length > MAX_TEXT_LENGTH) throw badRequest('message is too long');
  for (const each of entities) checkEntity(text, each);
  return bot.show({ chatId, topic, fromBot: true, text, entities: entities.slice(0, MAX_ENTITIES) });
}

function checkEntity(text: string, { type, offset, length, url = '' }: Entity): void {
  if (offset + length > text.length) throw badRequest('entity ends after the end of the text');
  if (!text.slice(offset, offset + length).isWellFormed()) {
    throw badRequest('entity begins or ends in the middle of a UTF-16 symbol');
  }
  if (type === 'text_link' && !URL.parse(url)?.hostname.includes('.')) {
    throw badRequest(`entity URL '${url}' is invalid: Wrong HTTP URL`);
  }
}

function parse<Value>(schema: z.ZodType<Value>, parameters: unknown): Value {
  const parsed = schema.safeParse(parameters);
  if (!parsed.success) throw badRequest(z.prettifyError(parsed.error));
  return parsed.data;
}
