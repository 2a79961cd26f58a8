/** The Telegram adapter. */
import { renderMarkdown } from '../../rendering/markdown.ts';
import { split } from '../../rendering/split.ts';
import type { Platform } from '../platform.ts';
import { BotClient } from './client.ts';
import { pollerOf } from './polling.ts';
import { sendText, showTyping } from './sending.ts';

/** Telegram is reported to drop the formatting after a message's hundredth entity. */
const MESSAGE_LIMITS = { length: 4096, spans: 100 };

/** Telegram shows typing for five seconds. */
const TYPING_REFRESH_MS = 4000;

export const telegram: Platform = {
  isUserId: (text) => /^[1-9]\d*$/.test(text),

  async connect(access, signal) {
    const client = new BotClient(access);
    const me = await client.call((api) => api.getMe(), signal);
    return {
      account: { id: `telegram:${me.id}`, name: `@${me.username}` },
      receive: pollerOf(client, me.username, access.binding.pollSeconds),
      layOut: (markdown) => split(renderMarkdown(markdown), MESSAGE_LIMITS),
      send: (chat, content, sendSignal) => sendText(client, chat, content, sendSignal),
      showTyping: (chat, typingSignal) => showTyping(client, chat, typingSignal),
      typingRefreshMs: TYPING_REFRESH_MS,
    };
  },
};
