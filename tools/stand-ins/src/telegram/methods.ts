/** The Bot API methods that the stand-in has. */
import * as z from 'zod';
import type { Bot } from './bot.ts';
import { getFile, sendFile } from './files.ts';
import { parse, place, type Parameters } from './parameters.ts';
import { badRequest, Refusal } from './refusal.ts';
import { editMessageText, sendMessage, sendMessageDraft } from './texts.ts';

const MAX_ANSWER_LENGTH = 200;

const poll = z.object({
  offset: z.int().optional(),
  limit: z.int().min(1).max(100).optional(),
  timeout: z.int().optional(),
  allowed_updates: z.array(z.string()).optional(),
});
const action = place.extend({ action: z.enum(['typing', 'upload_photo', 'upload_document']) });
const answer = z.object({ callback_query_id: z.string(), text: z.string().default('') });

type Method = (bot: Bot, parameters: Parameters, gone: AbortSignal) => unknown;

/** Those that put a message into a chat. */
export const SENDS = new Map<string, Method>([
  ['sendMessage', sendMessage],
  ['sendPhoto', (bot, parameters) => sendFile('photo', bot, parameters)],
  ['sendDocument', (bot, parameters) => sendFile('document', bot, parameters)],
  ['sendAudio', (bot, parameters) => sendFile('audio', bot, parameters)],
  ['sendVoice', (bot, parameters) => sendFile('voice', bot, parameters)],
]);

export const METHODS = new Map<string, Method>([
  ...SENDS,
  ['getMe', (bot) => bot.user],
  ['getUpdates', getUpdates],
  ['getFile', getFile],
  ['sendChatAction', sendChatAction],
  ['sendMessageDraft', sendMessageDraft],
  ['editMessageText', editMessageText],
  ['deleteMessage', deleteMessage],
  ['answerCallbackQuery', answerCallbackQuery],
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
  if (bot.chats.channelInboxes.has(chat_id)) throw badRequest('chat actions are not supported in this chat');
  bot.chats.require(chat_id, message_thread_id);
  return true;
}

function deleteMessage(bot: Bot, parameters: unknown): true {
  const { chat_id, message_id } = parse(place.extend({ message_id: z.int() }), parameters);
  bot.chats.delete(bot.chats.ownMessage(chat_id, message_id, 'delete'));
  return true;
}

function answerCallbackQuery(bot: Bot, parameters: unknown): true {
  const { callback_query_id, text } = parse(answer, parameters);
  if (text.length > MAX_ANSWER_LENGTH) throw badRequest('MESSAGE_TOO_LONG');
  bot.taps.answer(callback_query_id, text);
  return true;
}
