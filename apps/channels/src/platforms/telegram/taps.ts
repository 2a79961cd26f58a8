/** A press of a button in the core's terms. */
import type { CallbackQuery } from 'grammy/types';
import type { Tap } from '../incoming.ts';
import type { BotClient } from './client.ts';
import { chatOf } from './places.ts';

const MAX_ANSWER_LENGTH = 200;

export function tapOf(client: BotClient, { id, from, message, data }: CallbackQuery): Tap | undefined {
  if (message === undefined || data === undefined) return undefined;
  return {
    chat: chatOf(message),
    senderId: String(from.id),
    data,
    async acknowledge(words, signal) {
      const text = words.slice(0, MAX_ANSWER_LENGTH).toWellFormed();
      await client.call((api) => api.answerCallbackQuery(id, { text }), signal);
    },
  };
}
