/** A small page in the place of the Telegram app, where someone writes to a bot as one of a few people. */
import { readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import * as z from 'zod';
import { sendJson, serveOnLoopback, type LoopbackServer } from '../server/index.ts';
import type { Bot } from './bot.ts';
import { ChatView } from './chat-view.ts';

export interface Person {
  readonly id: number;
  readonly label: string;
}

const upload = z.object({
  name: z.string(),
  base64: z.string(),
  photo: z.object({ width: z.int(), height: z.int() }).optional(),
});
const writing = z.object({ from: z.int(), text: z.string().max(4096), file: upload.optional() });
const tapping = z.object({ from: z.int(), label: z.string() });

export async function serveChatPage(bot: Bot, people: readonly Person[]): Promise<LoopbackServer> {
  const html = await readFile(new URL('chat-page.html', import.meta.url));
  const css = await readFile(new URL('chat-page.css', import.meta.url));
  const view = new ChatView(bot);

  return serveOnLoopback(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://chat');
    const id = Number(searchParams.get('id'));
    const send = (type: string, body: string | Uint8Array = ''): void =>
      void response.writeHead(200, { 'content-type': type }).end(body);

    // Another site cannot send this content type without asking first.
    if (request.headers['content-type'] === 'application/json') {
      send('text/plain; charset=utf-8', await act(bot, view, request));
    } else if (pathname === '/chat') {
      sendJson(response, 200, { bot: bot.user.username, people, messages: view.bubblesOf(id) });
    } else if (pathname === '/file') send('application/octet-stream', view.fileOf(id)?.data);
    else if (pathname === '/style') send('text/css', css);
    else send('text/html; charset=utf-8', html);
  });
}

/** Gives the bot's answer to a tap. */
async function act(bot: Bot, view: ChatView, request: IncomingMessage): Promise<string> {
  if (request.url === '/tap') {
    const { label, from } = tapping.parse(await json(request));
    return bot.tap(label, from);
  }
  const { from, text, file } = writing.parse(await json(request));
  if (file === undefined) {
    bot.write({ from, text });
    return '';
  }
  const { name, photo } = file;
  const data = Buffer.from(file.base64, 'base64');
  const stored = bot.upload(data);
  const media = photo ? { photo: [{ ...stored, ...photo }] } : { document: { ...stored, file_name: name } };
  bot.write({ from, text, fields: { ...media, text: undefined, caption: text || undefined } });
  view.attachToNewest({ kind: photo ? 'photo' : 'document', name, data });
  return '';
}
