/** The Telegram adapter. */
import type { Platform } from '../platform.ts';
import { typesetterFor } from '../typesetter.ts';
import { BotClient } from './client.ts';
import { download } from './downloads.ts';
import { isChannelInbox, placeOf } from './places.ts';
import { pollerOf } from './polling.ts';
import { previewsOf } from './previews.ts';
import { editText, sendText } from './sending.ts';
import { MAX_UPLOAD_BYTES, sendFile } from './uploads.ts';

/** Telegram shows typing for five seconds. */
const TYPING_REFRESH_MS = 4000;
const MAX_BUTTONS = 100;

/** Ids have at most 52 bits. */
const ID = /^[1-9]\d{0,15}$/;
const idOf = (written: string): string | undefined => ID.exec(written.trim())?.[0];

export const telegram: Platform = {
  userIdOf: idOf,

  cursorOf(written) {
    const offset = idOf(written);
    return offset === undefined ? undefined : { offset };
  },

  async connect(access, connecting) {
    const client = new BotClient(access);
    const me = await client.call((api) => api.getMe(), connecting);
    return {
      account: {
        id: String(me.id),
        name: `@${me.username}`,
        link: (code) => `https://t.me/${me.username}?start=${encodeURIComponent(code)}`,
      },
      receive: pollerOf(client, me, access.binding.pollSeconds),
      download: ({ ref }, maxBytes, signal) => download(client, ref, maxBytes, signal),
      ...typesetterFor('telegram'),
      send: (to, message, signal) => sendText(client, to, message, signal),
      resendWindowMs: 0,
      sendFile: (to, file, signal) => sendFile(client, to, file, signal),
      maxFileBytes: MAX_UPLOAD_BYTES,
      async showTyping(to, signal) {
        if (isChannelInbox(to)) return;
        await client.call((api) => api.raw.sendChatAction({ ...placeOf(to), action: 'typing' }), signal);
      },
      typingRefreshMs: TYPING_REFRESH_MS,
      previews: previewsOf(client),
      buttons: {
        limit: MAX_BUTTONS,
        retire: (to, messageId, content, signal) => editText(client, to, messageId, content, signal),
      },
    };
  },
};
