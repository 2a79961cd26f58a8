/** A file goes in the form that the apps show or play, and as a document when Telegram will not take it so. */
import type { Message } from 'grammy/types';
import { InputFile, type Api } from 'grammy/web';
import type { Chat } from '../chat.ts';
import type { OutgoingFile, SendResult } from '../outgoing.ts';
import { resultOf } from '../platform-error.ts';
import type { BotClient } from './client.ts';
import { followingUpgrade, type Place } from './places.ts';

export const MAX_UPLOAD_BYTES = 50 * 1024 * 1024;
const MAX_PHOTO_BYTES = 10 * 1024 * 1024;
const TRANSFER_TIMEOUT_MS = 300_000;

type Form = (api: Api, place: Place, file: InputFile) => Promise<Message>;

const asPhoto: Form = (api, place, photo) => api.raw.sendPhoto({ ...place, photo });
const asAudio: Form = (api, place, audio) => api.raw.sendAudio({ ...place, audio });
const asVoice: Form = (api, place, voice) => api.raw.sendVoice({ ...place, voice });
// With detection, Telegram would turn a WebP file into a sticker and a GIF into a video.
const asDocument: Form = (api, place, document) =>
  api.raw.sendDocument({ ...place, document, disable_content_type_detection: true });

export async function sendFile(
  client: BotClient,
  chat: Chat,
  file: OutgoingFile,
  signal: AbortSignal,
): Promise<SendResult> {
  // grammy writes the name into a header without quotes.
  const name = file.name.replace(/[\p{Cc}";\\]/gu, '_');
  const attempt = (form: Form): Promise<SendResult> =>
    resultOf(async () => {
      const sent = await client.call(
        (api) => followingUpgrade(chat, (place) => form(api, place, new InputFile(file.data, name))),
        signal,
        TRANSFER_TIMEOUT_MS,
      );
      return String(sent.message_id);
    });

  const form = formOf(file);
  const result = await attempt(form);
  return result.outcome === 'failed' && form !== asDocument ? attempt(asDocument) : result;
}

function formOf({ kind, mediaType, data }: OutgoingFile): Form {
  if (kind === 'image' && /^image\/(?:jpeg|png|webp)/.test(mediaType) && data.length <= MAX_PHOTO_BYTES) {
    return asPhoto;
  }
  if (kind === 'audio' && /^audio\/(?:mpeg|mp4|x-m4a)/.test(mediaType)) return asAudio;
  return kind === 'audio' && mediaType.includes('opus') ? asVoice : asDocument;
}
