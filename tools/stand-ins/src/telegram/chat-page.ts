/** A small page in the place of the Telegram app, where someone writes to a bot as one of a few people. */
import { readFile } from 'node:fs/promises';
import { json } from 'node:stream/consumers';
import * as z from 'zod';
import { sendJson, serveOnLoopback, type LoopbackServer } from '../server/index.ts';
import type { Bot } from './bot.ts';

export interface Person {
  readonly id: number;
  readonly label: string;
}

const writing = z.object({ from: z.int(), text: z.string().trim().min(1).max(4096) });

export async function serveChatPage(bot: Bot, people: readonly Person[]): Promise<LoopbackServer> {
  const html = await readFile(new URL('chat-page.html', import.meta.url));
  return serveOnLoopback(async (request, response) => {
    if (request.url !== '/chats') {
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(html);
      return;
    }
    // Another site cannot send this content type without asking first.
    if (request.headers['content-type'] === 'application/json') bot.write(writing.parse(await json(request)));
    sendJson(response, 200, { bot: bot.user.username, people, transcript: bot.transcript });
  });
}
