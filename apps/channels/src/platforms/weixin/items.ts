/** The items that a message is made of, and what each gives the agent. */
import * as z from 'zod';
import type { Attachment, Content } from '../incoming.ts';
import { unusable, words } from '../parts.ts';
import { refOf } from './cdn.ts';

export const ITEM_TYPES = { text: 1, image: 2, voice: 3, file: 4, video: 5 } as const;

const optionalText = z.string().optional();

/** Zero is how the service leaves an id out. */
export const optionalId = z
  .string()
  .transform((id) => (id === '0' || id === '' ? undefined : id))
  .optional();

const withMedia = z.object({
  media: z
    .object({ encrypt_query_param: optionalText, aes_key: optionalText, full_url: optionalText })
    .optional(),
});

export const item = z.object({
  type: z.number().optional(),
  msg_id: optionalId,
  text_item: z.object({ text: optionalText }).optional(),
  image_item: withMedia.extend({ aeskey: optionalText }).optional(),
  voice_item: z.object({ text: optionalText }).optional(),
  file_item: withMedia
    .extend({ file_name: optionalText, len: z.coerce.number().optional().catch(undefined) })
    .optional(),
  video_item: withMedia.optional(),
});

export type Item = z.output<typeof item>;

export function contentOf(given: Item): Content {
  switch (given.type) {
    case ITEM_TYPES.text:
      return words(given.text_item?.text ?? '');
    case ITEM_TYPES.voice:
      return given.voice_item?.text?.trim()
        ? words(given.voice_item.text)
        : unusable('a voice message without a transcript');
    case ITEM_TYPES.image:
      return attached(given.image_item, { kind: 'image' });
    case ITEM_TYPES.file:
      return attached(given.file_item, {
        kind: 'file',
        name: given.file_item?.file_name,
        size: given.file_item?.len,
      });
    case ITEM_TYPES.video:
      return attached(given.video_item, { kind: 'file', name: 'video.mp4' });
    default:
      return unusable('an unknown kind of message');
  }
}

function attached(holder: Item['image_item'], about: Omit<Attachment, 'ref'>): Content {
  const { encrypt_query_param: parameter, full_url: url, aes_key: key } = holder?.media ?? {};
  if (!parameter && !url) return unusable('an attachment that Weixin did not hand over');
  const hexKey = holder?.aeskey || (key ? hexKeyOf(key) : undefined);
  return { text: '', attachments: [{ ...about, ref: refOf({ parameter, url, hexKey }) }] };
}

/** `aes_key` is base64 of the key's 16 bytes, or of its 32 hex digits. */
function hexKeyOf(aesKey: string): string {
  const bytes = Buffer.from(aesKey, 'base64');
  return bytes.toString(bytes.length === 16 ? 'hex' : 'latin1');
}
