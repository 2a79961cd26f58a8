/** The methods that move files, with Telegram's limits. */
import * as z from 'zod';
import type { Bot } from './bot.ts';
import type { SentFile } from './chats.ts';
import { parse, place, Upload, type Parameters } from './parameters.ts';
import { badRequest, Refusal } from './refusal.ts';

const MEGABYTE = 1024 * 1024;
const MAX_DOWNLOAD_BYTES = 20 * MEGABYTE;
const MAX_UPLOAD_BYTES = 50 * MEGABYTE;
const MAX_PHOTO_BYTES = 10 * MEGABYTE;
const MAX_PHOTO_SIDES = 10_000;
const MAX_PHOTO_RATIO = 20;

const FOLDER = 'documents/';

export function getFile(bot: Bot, parameters: unknown): object {
  const { file_id } = parse(z.object({ file_id: z.string() }), parameters);
  const file_size = bot.files.get(file_id)?.length;
  if (file_size === undefined) throw badRequest('invalid file_id');
  if (file_size > MAX_DOWNLOAD_BYTES) throw badRequest('file is too big');
  return { file_id, file_unique_id: file_id.slice(0, 12), file_size, file_path: FOLDER + file_id };
}

export function fileAt(bot: Bot, path: string): Uint8Array {
  const data = path.startsWith(FOLDER) ? bot.files.get(path.slice(FOLDER.length)) : undefined;
  if (data === undefined || data.length > MAX_DOWNLOAD_BYTES) throw new Refusal(404, 'Not Found');
  return data;
}

export function sendFile(kind: SentFile['kind'], bot: Bot, parameters: Parameters): object {
  const to = parse(place, parameters);
  const upload = parameters[kind];
  if (!(upload instanceof Upload)) throw badRequest(`there is no ${kind} in the request`);
  const { name, data } = upload;
  if (data.length > MAX_UPLOAD_BYTES) throw new Refusal(413, 'Request Entity Too Large');
  const { chatId, topic } = bot.chats.destinationOf(to);
  if (data.length === 0) throw badRequest('file must be non-empty');
  if (kind === 'photo') checkPhoto(Buffer.from(data));
  return bot.post({ chatId, topic, text: '', entities: [], buttons: [], file: { kind, name, data } });
}

/** Only a PNG is measured. */
function checkPhoto(data: Buffer): void {
  const start = data.toString('latin1', 0, 24);
  if (data.length > MAX_PHOTO_BYTES)
    throw badRequest(`file of size ${data.length} bytes is too big for a photo`);
  if (!/^(?:\x89PNG.{20}|\xff\xd8\xff|GIF8|RIFF....WEBP)/s.test(start))
    throw badRequest('IMAGE_PROCESS_FAILED');
  if (!start.startsWith('\x89PNG')) return;
  const [width, height] = [data.readUInt32BE(16), data.readUInt32BE(20)];
  if (width + height > MAX_PHOTO_SIDES || Math.max(width / height, height / width) > MAX_PHOTO_RATIO) {
    throw badRequest('PHOTO_INVALID_DIMENSIONS');
  }
}
