/** The methods that put text into a chat, with the limits that Telegram's documentation gives in prose. */
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Bot } from './bot.ts';
import type { Entity, Shown } from './chats.ts';
import { parse, place } from './parameters.ts';
import { badRequest } from './refusal.ts';

const MAX_TEXT_LENGTH = 4096;
const MAX_ENTITIES = 100;
const MAX_BUTTONS = 100;
const MAX_CALLBACK_BYTES = 64;

/** Telegram looks for mentions everywhere but in these entities and in web addresses. */
const OPAQUE = new Set(['code', 'pre', 'text_link']);
const ADDRESS_OR_MENTION = /https?:\/\/[\w-]+\.[\w.-]+\/\S*|(?<![\p{L}\p{N}_])@(\w{2,32})(?![\p{L}\p{N}_])/gu;

const entity = z.object({
  type: z.string(),
  offset: z.int().min(0),
  length: z.int().min(1),
  url: z.string().optional(),
  language: z.string().optional(),
});
const button = z.object({ text: z.string().min(1), callback_data: z.string() });
const content = place.extend({
  text: z.string(),
  entities: z.array(entity).default([]),
  reply_markup: z.object({ inline_keyboard: z.array(z.array(button)) }).optional(),
});

/** The same request twice makes two messages. */
export function sendMessage(bot: Bot, parameters: unknown): object {
  const message = parse(content.extend({ disable_notification: z.boolean().optional() }), parameters);
  const { chatId, topic } = bot.chats.destinationOf(message);
  const shown = checked(message);
  if (chatId < 0) bot.pinged.push(...mentionsIn(shown.text, shown.entities));
  return bot.post({ chatId, topic, isSilent: message.disable_notification, ...shown });
}

/** An edit without `reply_markup` takes the buttons away. */
export function editMessageText(bot: Bot, parameters: unknown): object {
  const edit = parse(content.extend({ message_id: z.int() }), parameters);
  const shown = bot.chats.ownMessage(edit.chat_id, edit.message_id, 'edit');
  if (shown.file) throw badRequest('there is no text in the message to edit');
  const edited = { ...shown, ...checked(edit) };
  if (isDeepStrictEqual(edited, shown)) {
    throw badRequest(
      'message is not modified: specified new message content and reply markup are exactly the same as a current content and reply markup of the message',
    );
  }
  bot.taps.offer(Object.assign(shown, edited));
  return bot.describe(shown);
}

export function sendMessageDraft(bot: Bot, parameters: unknown): true {
  const draft = parse(content.extend({ draft_id: z.int() }), parameters);
  bot.chats.require(draft.chat_id, draft.message_thread_id);
  if (draft.chat_id < 0) throw badRequest('TEXTDRAFT_PEER_INVALID');
  if (draft.draft_id === 0) throw badRequest('RANDOM_ID_INVALID');
  const { text, entities } = draft.text === '' ? draft : checked(draft);
  bot.drafts.push({ chatId: draft.chat_id, draftId: draft.draft_id, text, entities });
  return true;
}

function checked(message: z.output<typeof content>): Pick<Shown, 'text' | 'entities' | 'buttons'> {
  const { text, entities, reply_markup } = message;
  const buttons = reply_markup?.inline_keyboard.flat() ?? [];
  if (!text.isWellFormed()) throw badRequest('strings must be encoded in UTF-8');
  if (text.trim() === '') throw badRequest('message text is empty');
  if (text.length > MAX_TEXT_LENGTH) throw badRequest('message is too long');
  for (const each of entities) checkEntity(text, each);
  if (buttons.length > MAX_BUTTONS) throw badRequest('reply markup is too long');
  for (const { text: label, callback_data: data } of buttons) {
    if (!label.isWellFormed()) throw badRequest('strings must be encoded in UTF-8');
    if (data === '' || Buffer.byteLength(data) > MAX_CALLBACK_BYTES) throw badRequest('BUTTON_DATA_INVALID');
  }
  return { text, entities: entities.slice(0, MAX_ENTITIES), buttons };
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

function mentionsIn(text: string, entities: readonly Entity[]): string[] {
  return [...text.matchAll(ADDRESS_OR_MENTION)].flatMap(({ 0: found, 1: username, index }) => {
    const isCovered = entities.some(
      ({ type, offset, length }) =>
        OPAQUE.has(type) && offset < index + found.length && offset + length > index,
    );
    return username === undefined || isCovered ? [] : username;
  });
}
