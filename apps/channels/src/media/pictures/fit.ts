/** Makes any picture into images that the host accepts. */
import type { ImageAttachmentLimits } from '@deepseek-ai/dsh-attachment';
import { hostSharp, MissingSeamError } from '@dsh-tack/host';
import PQueue from 'p-queue';
import type { Sharp } from 'sharp';
import { unreadable, Unusable } from '../unusable.ts';
import { layOut, type Piece } from './layout.ts';
import { isHeic, openPicture, type HostImage, type Picture } from './source.ts';

const MAX_PIECES = 8;
/** After the first quality, a smaller picture is easier to read than a coarser one. */
const JPEG_STEPS = [
  { quality: 88, scale: 1 },
  ...[1, 0.8, 0.6, 0.45, 0.3, 0.2].map((scale) => ({ quality: 72, scale })),
];

/** For the whole process, which bounds memory. HEIC is ten times slower, so it does not hold up the rest. */
const ONE_AT_A_TIME = { concurrency: 1, timeout: 120_000 };
const heicQueue = new PQueue(ONE_AT_A_TIME);
const otherQueue = new PQueue(ONE_AT_A_TIME);

/** `sharers` is the number of pictures among which the limits for one message are divided. */
export async function fitPicture(
  picture: Picture,
  limits: ImageAttachmentLimits,
  sharers: number,
  signal: AbortSignal,
): Promise<HostImage[]> {
  const queue = isHeic(picture) ? heicQueue : otherQueue;
  try {
    return await queue.add((task) => fit(picture, limits, sharers, task.signal ?? signal), { signal });
  } catch (error) {
    if (signal.aborted || error instanceof Unusable || error instanceof MissingSeamError) throw error;
    throw unreadable();
  }
}

async function fit(
  picture: Picture,
  limits: ImageAttachmentLimits,
  sharers: number,
  signal: AbortSignal,
): Promise<HostImage[]> {
  const { image, size, isCrisp, isPlain } = await openPicture(picture, signal);
  const maxSide = Math.min(limits.maxImageDimension, Math.floor(Math.sqrt(limits.maxImagePixels)));
  const maxPieces = Math.min(MAX_PIECES, Math.floor(limits.maxImagesPerMessage / sharers));
  const { scaled, pieces } = layOut(size, maxSide, maxPieces);
  const maxBytes = Math.min(limits.maxImageBytes, limits.maxMessageImageBytes / sharers / pieces.length);

  // Also for a picture that fits, because only a full decode finds one that is cut short.
  const { data: pixels, info } = await image
    .resize({ ...scaled, fit: 'fill' })
    .raw()
    .toBuffer({ resolveWithObject: true });

  const mediaType = limits.mediaTypes.find((accepted) => accepted === picture.mediaType);
  const fits = Math.max(size.width, size.height) <= maxSide && picture.data.byteLength <= maxBytes;
  if (mediaType !== undefined && fits && isPlain) return [{ data: picture.data, mediaType }];

  const images: HostImage[] = [];
  for (const piece of pieces) {
    signal.throwIfAborted();
    const cut = (): Sharp =>
      hostSharp()(pixels, { raw: { ...scaled, channels: info.channels } }).extract(piece);
    images.push(await encode(cut, piece, isCrisp, maxBytes));
  }
  return images;
}

async function encode(
  cut: () => Sharp,
  piece: Piece,
  isCrisp: boolean,
  maxBytes: number,
): Promise<HostImage> {
  if (isCrisp) {
    const data = await cut().png().toBuffer();
    if (data.byteLength <= maxBytes) return { data, mediaType: 'image/png' };
  }
  for (const { quality, scale } of JPEG_STEPS) {
    const data = await cut()
      .resize({ width: Math.ceil(piece.width * scale), height: Math.ceil(piece.height * scale), fit: 'fill' })
      .flatten({ background: 'white' })
      .jpeg({ quality, chromaSubsampling: isCrisp ? '4:4:4' : '4:2:0' })
      .toBuffer();
    if (data.byteLength <= maxBytes) return { data, mediaType: 'image/jpeg' };
  }
  throw new Unusable(
    "does not fit DSH's size limit for pictures. Send fewer at a time, or raise that limit.",
  );
}
