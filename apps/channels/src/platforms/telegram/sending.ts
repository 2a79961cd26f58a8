/** The bot's text messages, with their buttons. */
import type { InlineKeyboardMarkup } from 'grammy/types';
import type { RichText } from '../../rendering/rich-text.ts';
import type { Chat } from '../chat.ts';
import type { Button, Outgoing, SendResult } from '../outgoing.ts';
import { resultOf } from '../platform-error.ts';
import type { BotClient } from './client.ts';
import { unlessRefusedWith } from './errors.ts';
import { formatted, NO_LINK_PREVIEW, unformatted } from './formatting.ts';
import { followingUpgrade } from './places.ts';

/** About what a phone shows of the labels in one row. */
const ROW_LENGTH = 24;
const MAX_BUTTONS_IN_ROW = 3;

export async function sendText(
  client: BotClient,
  chat: Chat,
  { content, buttons = [] }: Outgoing,
  signal: AbortSignal,
): Promise<SendResult> {
  const options = { ...NO_LINK_PREVIEW, ...(buttons.length > 0 && { reply_markup: keyboardOf(buttons) }) };
  const attempt = (shown: RichText): Promise<SendResult> =>
    resultOf(async () => {
      const sent = await client.call(
        (api) =>
          followingUpgrade(chat, (place) =>
            api.raw.sendMessage({ ...place, ...formatted(shown), ...options }),
          ),
        signal,
      );
      return String(sent.message_id);
    });

  const result = await attempt(content);
  // The words matter more than the formatting, which is what Telegram most often refuses.
  return result.outcome === 'failed' && content.spans.length > 0 ? attempt(unformatted(content)) : result;
}

/** The message loses its buttons. */
export async function editText(
  client: BotClient,
  chat: Chat,
  messageId: string,
  content: RichText,
  signal: AbortSignal,
): Promise<void> {
  const edit = {
    chat_id: Number(chat.id),
    message_id: Number(messageId),
    ...formatted(content),
    ...NO_LINK_PREVIEW,
  };
  await client.call(
    (api) => api.raw.editMessageText(edit).catch(unlessRefusedWith('is not modified')),
    signal,
  );
}

/** Telegram cuts a label that does not fit, so only a few short ones share a row. */
function keyboardOf(buttons: readonly Button[]): InlineKeyboardMarkup {
  const keys = buttons.map(({ label, data }) => ({ text: label.toWellFormed(), callback_data: data }));
  const sharesRow =
    keys.length <= MAX_BUTTONS_IN_ROW && keys.every(({ text }) => text.length <= ROW_LENGTH / keys.length);
  return { inline_keyboard: sharesRow ? [keys] : keys.map((key) => [key]) };
}
