/** The iMessage adapter, on a line that Photon hosts. */
import type { Account, Platform } from '../platform.ts';
import { typesetterFor } from '../typesetter.ts';
import { userIdOf } from './addresses.ts';
import { LineClient } from './client.ts';
import { download } from './downloads.ts';
import { cursorOf } from './history.ts';
import { Login } from './login.ts';
import { Receiver } from './receiving.ts';
import { sendFile, sendText } from './sending.ts';

/** Photon does not say how long it remembers a key. */
const RESEND_WINDOW_MS = 120_000;

/** An upload is one gRPC message, which may have 100 MiB in all. */
const MAX_FILE_BYTES = 100_000_000;

const TYPING_REFRESH_MS = 20_000;

function accountOf({ projectId, number }: Login): Account {
  if (number === undefined) return { id: projectId, name: 'Photon shared line' };
  return { id: number, name: number, link: (code) => `sms:${number}?&body=${encodeURIComponent(code)}` };
}

export const imessage: Platform = {
  userIdOf,
  cursorOf,

  async connect(access, connectSignal) {
    const login = await Login.start(access, connectSignal);
    const client = new LineClient(login);
    const receiver = new Receiver(login, access);
    return {
      account: accountOf(login),
      receive: (position, signal) => receiver.receive(position, signal),
      download: ({ ref }, maxBytes, signal) => download(client, ref, maxBytes, signal),
      ...typesetterFor('imessage'),
      send: (to, message, signal) => sendText(client, to, message, signal),
      resendWindowMs: RESEND_WINDOW_MS,
      sendFile: (to, file, signal) => sendFile(client, to, file, signal),
      maxFileBytes: MAX_FILE_BYTES,
      showTyping: (to, signal) => client.call((api) => api.chats.setTyping(to.id, true), signal),
      hideTyping: (to, signal) => client.call((api) => api.chats.setTyping(to.id, false), signal),
      typingRefreshMs: TYPING_REFRESH_MS,
      async close() {
        login.close();
        await Promise.all([receiver.close(), client.close()]);
      },
    };
  },
};
