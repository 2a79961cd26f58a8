/** One bot's connection. It uses the REST and gateway layers of discord.js, without the `Client` and its caches. */
import { PermissionFlagsBits as Permission } from 'discord.js';
import { renderMarkdown } from '../../rendering/markdown.ts';
import type { Access, Connection } from '../platform.ts';
import { download } from './attachments.ts';
import { BotClient } from './client.ts';
import { Inbox } from './inbox.ts';
import { fit } from './markup.ts';
import { buttonsOf, previewsOf, sendFile, sendText, showTyping } from './sending.ts';

/** Discord keeps a nonce for "a few minutes". */
const RESEND_WINDOW_MS = 120_000;
const MAX_FILE_BYTES = 10 * 1024 * 1024;

/** Discord shows typing for ten seconds. */
const TYPING_REFRESH_MS = 8000;

const PERMISSIONS =
  Permission.ViewChannel |
  Permission.ReadMessageHistory |
  Permission.SendMessages |
  Permission.SendMessagesInThreads |
  Permission.AttachFiles;

export async function openConnection(access: Access, signal: AbortSignal): Promise<Connection> {
  const client = new BotClient(access);
  const { bot } = await client.login(signal).catch((error: unknown) => {
    client.close();
    throw error;
  });
  const inbox = new Inbox(client, access, bot.id);
  // A person can write to a bot only once they share a server, so the link adds it to one.
  const invitation = `https://discord.com/oauth2/authorize?client_id=${bot.id}&scope=bot&permissions=${PERMISSIONS}`;
  return {
    account: { id: bot.id, name: `@${bot.username}`, link: () => invitation },
    receive: (...call) => inbox.receive(...call),
    download: (...call) => download(client, access.http, ...call),
    layOut: (markdown) => fit(renderMarkdown(markdown)),
    fit,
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
