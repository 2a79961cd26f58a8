/** One bot's connection. It uses the REST and gateway layers of discord.js, without the `Client` and its caches. */
import type { Access, Connection } from '../platform.ts';
import { typesetterFor } from '../typesetter.ts';
import { download } from './attachments.ts';
import { BotClient } from './client.ts';
import { Inbox } from './inbox.ts';
import { invitationOf } from './invitation.ts';
import { buttonsOf, previewsOf, sendFile, sendText, showTyping } from './sending.ts';

/** Discord keeps a nonce for "a few minutes". */
const RESEND_WINDOW_MS = 120_000;
const MAX_FILE_BYTES = 10 * 1024 * 1024;

/** Discord shows typing for ten seconds. */
const TYPING_REFRESH_MS = 8000;

export async function openConnection(access: Access, signal: AbortSignal): Promise<Connection> {
  const client = new BotClient(access);
  const { bot } = await client.login(signal).catch((error: unknown) => {
    client.close();
    throw error;
  });
  const inbox = new Inbox(client, access);
  return {
    account: { id: bot.id, name: `@${bot.username}`, link: () => invitationOf(bot.id) },
    receive: (...call) => inbox.receive(...call),
    download: (...call) => download(client, access.http, ...call),
    ...typesetterFor('discord'),
    send: (...call) => sendText(client, ...call),
    resendWindowMs: RESEND_WINDOW_MS,
    sendFile: (...call) => sendFile(client, ...call),
    maxFileBytes: MAX_FILE_BYTES,
    showTyping: (...call) => showTyping(client, ...call),
    typingRefreshMs: TYPING_REFRESH_MS,
    previews: previewsOf(client),
    buttons: buttonsOf(client),
    async close() {
      await inbox.close();
      client.close();
    },
  };
}
