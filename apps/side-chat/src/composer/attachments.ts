/** Sorts attached files into images and text, and refuses the rest with the limit that it breaks. */
import type { Context } from '@deepseek-ai/cordis';
import type { ImageAttachmentRef, ImageMediaType, SaveImageAttachment } from '@deepseek-ai/dsh-attachment';
import { RouteError, service } from '@dsh-tack/host';
import { KIB, MIB, sizeInWords, unicodeText } from '@dsh-tack/text';
import type { Attachment, Limits } from '../contract.ts';
import type { Parts } from './message.ts';

/** What each format's first bytes are. A browser goes by the file's name, which can be wrong. */
const SIGNATURES: readonly (readonly [ImageMediaType, RegExp])[] = [
  ['image/png', /^\x89PNG/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF.{4}WEBP/s],
];
const SIGNATURE_BYTES = 12;

export interface SortedFiles {
  readonly files: Parts['files'];
  readonly images: readonly SaveImageAttachment[];
}

export function limitsOf(ctx: Context): Limits {
  const images = ctx.get('attachments')?.imageLimits;
  return {
    maxAttachments: 10,
    maxTotalBytes: 20 * MIB,
    imageTypes: images?.mediaTypes ?? [],
    maxImageBytes: images?.maxImageBytes ?? 0,
    maxTextFileBytes: 256 * KIB,
    maxQuestionLength: 100_000,
  };
}

export function sortFiles(attachments: readonly Attachment[], limits: Limits): SortedFiles {
  if (attachments.length > limits.maxAttachments) {
    const message = `A message can have ${limits.maxAttachments} attachments. Send the others with the next one.`;
    throw new RouteError('too-many-attachments', message, 413);
  }
  const total = attachments.reduce((sum, { base64 }) => sum + Buffer.byteLength(base64, 'base64'), 0);
  checkSize('The total of the attachments', total, limits.maxTotalBytes);

  const sorted = { files: [] as Parts['files'][number][], images: [] as SaveImageAttachment[] };
  for (const attachment of attachments) {
    const name = attachment.name.toWellFormed();
    const data = Buffer.from(attachment.base64, 'base64');
    const head = data.toString('latin1', 0, SIGNATURE_BYTES);
    const [mediaType] =
      SIGNATURES.find(([type, start]) => limits.imageTypes.includes(type) && start.test(head)) ?? [];
    if (mediaType) {
      checkSize(`“${name}”`, data.length, limits.maxImageBytes);
      sorted.images.push({ name, mediaType, data });
    } else {
      const text = decode(name, data, limits.maxTextFileBytes);
      checkSize(`“${name}”`, data.length, limits.maxTextFileBytes);
      sorted.files.push({ name, text });
    }
  }
  return sorted;
}

/** The host decodes each image and checks its dimensions before it stores any. */
export async function storeImages(
  ctx: Context,
  images: SortedFiles['images'],
): Promise<readonly ImageAttachmentRef[]> {
  if (images.length === 0) return [];
  const store = service(ctx, 'attachments');
  try {
    return await store.saveImages(images);
  } catch (error) {
    const { isImageAdmissionError } = await import('@deepseek-ai/dsh-attachment');
    if (!isImageAdmissionError(error)) throw error;
    const advice = `Attach a whole image of at most ${store.imageLimits.maxImageDimension} pixels a side.`;
    throw new RouteError('bad-attachment', `${error.message} ${advice}`);
  }
}

function checkSize(subject: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const message = `${subject} is over the limit of ${sizeInWords(limit)}. Attach less, or put it in the workspace and name it with @.`;
  throw new RouteError('attachment-too-large', message, 413);
}

/** Of a file that is too large, only the start is read: enough to tell which refusal fits. */
function decode(name: string, data: Buffer, maxBytes: number): string {
  const text = unicodeText(data.subarray(0, maxBytes), { stream: data.length > maxBytes });
  if (text !== undefined) return text;
  const message = `“${name}” is neither Unicode text nor a PNG, JPEG, GIF or WebP image. Convert it, or put it in the workspace and name it with @.`;
  throw new RouteError('bad-attachment', message);
}
