/** The Weixin iLink adapter. */
import type { Platform } from '../platform.ts';
import { typesetterFor } from '../typesetter.ts';
import { accountIdOf } from './account.ts';
import { download } from './cdn.ts';
import { BotClient } from './client.ts';
import { Poller } from './polling.ts';
import { Quotes } from './quotes.ts';
import { Sender } from './sending.ts';
import { Typing } from './typing.ts';

/** Both as in Tencent's client. */
const MAX_FILE_BYTES = 100 * 1024 * 1024;
const TYPING_REFRESH_MS = 5000;

/** Nothing promises the form of an id. The one that a person sees in Weixin, and a bot's, would never match. */
const USER = /^(?!wxid_|.*@im\.bot$)[!-~]+$/;

export const weixin: Platform = {
  userIdOf: (written) => USER.exec(written.trim())?.[0],
  cursorOf: (written) => ({ buf: written }),

  async connect(access) {
    const id = accountIdOf(await access.token(), access.binding.accountId);
    const client = new BotClient(access, id);
    const quotes = new Quotes();
    const poller = new Poller(client, quotes);
    const sender = new Sender(client, quotes);
    const typing = new Typing(client);
    return {
      account: { id, name: id },
      receive: (position, signal) => poller.receive(position, signal),
      download: ({ ref }, maxBytes, signal) => download(access, ref, maxBytes, signal),
      ...typesetterFor('weixin'),
      send: (to, message, signal) => sender.sendText(to, message, signal),
      resendWindowMs: 0,
      sendFile: (to, file, signal) => sender.sendFile(to, file, signal),
      maxFileBytes: MAX_FILE_BYTES,
      showTyping: (to, signal) => typing.set(to, true, signal),
      hideTyping: (to, signal) => typing.set(to, false, signal),
      typingRefreshMs: TYPING_REFRESH_MS,
      close: () => poller.close(),
    };
  },
};
