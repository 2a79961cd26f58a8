/** Opens a picture of any known format, unless it has too many pixels to decode safely. */
import type { ImageMediaType } from '@deepseek-ai/dsh-attachment';
import { hostSharp } from '@dsh-tack/host';
import type { Sharp } from 'sharp';
import { Unusable } from '../unusable.ts';
import { decodeHeic } from './heic.ts';
import type { Size } from './layout.ts';

const MAX_PIXELS = 110_000_000;
/** Lower, because the whole picture is in memory twice before it can be scaled. */
const MAX_HEIC_PIXELS = 65_000_000;

const HEIC_TYPES = ['image/heic', 'image/heif', 'image/heic-sequence', 'image/heif-sequence'];
const LOSSLESS_TYPES = ['image/png', 'image/apng', 'image/gif', 'image/tiff'];
const PICTURE_TYPES = [...HEIC_TYPES, ...LOSSLESS_TYPES, 'image/jpeg', 'image/webp', 'image/avif'];

export interface Picture {
  readonly data: Uint8Array;
  readonly mediaType: string;
}

export interface HostImage extends Picture {
  readonly mediaType: ImageMediaType;
}

export interface Source {
  /** Upright, as is `size`. */
  readonly image: Sharp;
  readonly size: Size;
  /** Likely a screenshot or a drawing, which JPEG would blur. */
  readonly isCrisp: boolean;
  /** Ordinary colours, and nothing but pixels: no place, camera, comment or orientation. */
  readonly isPlain: boolean;
}

export function isPicture(mediaType: string | undefined): mediaType is string {
  return mediaType !== undefined && PICTURE_TYPES.includes(mediaType);
}

export function isHeic({ mediaType }: Picture): boolean {
  return HEIC_TYPES.includes(mediaType);
}

export async function openPicture(picture: Picture, signal: AbortSignal): Promise<Source> {
  const { data, mediaType } = picture;
  const sharp = hostSharp();
  if (isHeic(picture)) {
    const { rgba, ...size } = await decodeHeic({ data, maxPixels: MAX_HEIC_PIXELS }, signal);
    if (rgba === undefined) throw tooManyPixels(MAX_HEIC_PIXELS);
    return { image: sharp(rgba, { raw: { ...size, channels: 4 } }), size, isCrisp: false, isPlain: false };
  }

  // Some phones write JPEGs that draw a warning, and are whole.
  const image = sharp(data, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  const { autoOrient: size, hasAlpha, space, exif, xmp, iptc, comments } = await image.metadata();
  if (size.width * size.height > MAX_PIXELS) throw tooManyPixels(MAX_PIXELS);
  return {
    image,
    size,
    isCrisp: hasAlpha || LOSSLESS_TYPES.includes(mediaType),
    isPlain: space !== 'cmyk' && !exif && !xmp && !iptc && !comments,
  };
}

function tooManyPixels(limit: number): Unusable {
  return new Unusable(`has more than ${limit / 1e6} megapixels. Send a smaller copy.`);
}
