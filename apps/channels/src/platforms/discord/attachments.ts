/** Files that people send. Their addresses are signed and expire, and the message has fresh ones. */
import { extname } from 'node:path';
import { RequestMethod, Routes, type APIAttachment, type APIMessage } from 'discord.js';
import type { HttpClient } from '@dsh-tack/http';
import { BindingError } from '../../bindings/problems.ts';
import { fetchFile, type Fetched } from '../file-bytes.ts';
import type { Attachment } from '../incoming.ts';
import { downloadErrorOf } from '../platform-error.ts';
import type { BotClient } from './client.ts';
import { quotedIn } from './quotes.ts';

const CDN_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const EXPIRED = [403, 404];

/** An SVG is an image by its type, but Discord shows it as a file. */
const PICTURE = /^image\/(?!svg)/;

export function attachmentOf(file: APIAttachment, { channel_id: channelId, id }: APIMessage): Attachment {
  const { filename, title, size, url, content_type: mediaType = '' } = file;
  // Discord reduces a file's name to ASCII, and keeps what it was as the title.
  const name = title ? title + extname(filename) : filename;
  const ref = [channelId, id, file.id, url].join(' ');
  return { kind: PICTURE.test(mediaType) ? 'image' : 'file', ref, name, size };
}

export async function download(
  client: BotClient,
  http: HttpClient,
  { ref }: Attachment,
  maxBytes: number,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const get = (address: string): Promise<Fetched> => {
    const { origin } = new URL(address);
    if (![...CDN_ORIGINS, new URL(client.apiRoot).origin].includes(origin)) {
      throw new BindingError('failed', `${origin} is not Discord's`);
    }
    return fetchFile(http, address, maxBytes, signal);
  };

  const [channelId = '', messageId = '', fileId, ...address] = ref.split(' ');
  let { reply, data } = await get(address.join(' '));
  if (EXPIRED.includes(reply.status)) {
    const call = { method: RequestMethod.Get, fullRoute: Routes.channelMessage(channelId, messageId) };
    const message = await client.call<APIMessage>(call, signal);
    const files = [message, ...quotedIn(message)].flatMap(({ attachments }) => attachments);
    const fresh = files.find(({ id }) => id === fileId);
    if (fresh) ({ reply, data } = await get(fresh.url));
  }
  if (data) return data;
  throw downloadErrorOf(reply, `HTTP ${reply.status}`);
}
