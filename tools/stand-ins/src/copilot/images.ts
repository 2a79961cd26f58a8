/** A request's images, held against the limits that the model lists. The wording of these refusals is invented. */
import type { ModelEntry } from './models.ts';
import { ApiError } from './protocols/protocol.ts';

export interface Image {
  readonly mediaType: string;
  readonly bytes: number;
}

interface Part {
  readonly content?: unknown;
  readonly output?: unknown;
  readonly image_url?: string | { readonly url: string };
  readonly source?: { readonly media_type: string; readonly data: string };
}

/** Takes the messages of any protocol. */
export function imagesIn(parts: unknown): Image[] {
  if (!Array.isArray(parts)) return [];
  return (parts as Part[]).flatMap(({ content, output, image_url: link, source }) => {
    if (source) return imageOf(source.media_type, source.data);
    if (link === undefined) return imagesIn(content ?? output);
    const [head = '', data = ''] = (typeof link === 'string' ? link : link.url).split(';base64,');
    return imageOf(head.replace('data:', ''), data);
  });
}

function imageOf(mediaType: string, base64: string): Image {
  return { mediaType, bytes: Buffer.byteLength(base64, 'base64') };
}

export function checkImages({ capabilities }: ModelEntry, images: readonly Image[]): void {
  const {
    max_prompt_images: maxCount = Infinity,
    max_prompt_image_size: maxBytes = Infinity,
    supported_media_types: types,
  } = capabilities.limits?.vision ?? {};
  const refuse = (message: string): never => {
    throw new ApiError(400, message, 'invalid_request_body');
  };
  if (images.length > maxCount) refuse(`too many images: the maximum is ${maxCount}`);
  for (const { mediaType, bytes } of images) {
    if (capabilities.supports?.['vision'] !== true) refuse('the model does not support image input');
    if (types?.includes(mediaType) === false) refuse('image media type not supported');
    if (bytes === 0 || bytes > maxBytes) refuse('image size not supported');
  }
}
