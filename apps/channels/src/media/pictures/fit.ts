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

/** Where bands of a piece are sampled, from its top, and their share of its height. */
const BANDS = [0.05, 0.35, 0.65, 0.95];
const BAND_SHARE = 1 / 64;
/** A band compresses a little worse than the whole. */
const BAND_MARGIN = 1.2;

type Cut = (area: Piece) => Sharp;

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

  const cut: Cut = (area) =>
    hostSharp()(pixels, { raw: { ...scaled, channels: info.channels } }).extract(area);
  const images: HostImage[] = [];
  for (const piece of pieces) {
    signal.throwIfAborted();
    images.push(await encode(cut, piece, isCrisp, maxBytes));
  }
  return images;
}

async function encode(cut: Cut, piece: Piece, isCrisp: boolean, maxBytes: number): Promise<HostImage> {
  if (isCrisp && (await mayFitAsPng(cut, piece, maxBytes))) {
    const data = await cut(piece).png().toBuffer();
    if (data.byteLength <= maxBytes) return { data, mediaType: 'image/png' };
  }
  for (const { quality, scale } of JPEG_STEPS) {
    const data = await cut(piece)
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

/** A photo that was saved as a PNG is too dense throughout. Finding that out from the whole would double the work. */
async function mayFitAsPng(cut: Cut, piece: Piece, maxBytes: number): Promise<boolean> {
  const height = Math.ceil(piece.height * BAND_SHARE);
  for (const place of BANDS) {
    const top = piece.top + Math.floor((piece.height - height) * place);
    const band = await cut({ ...piece, top, height })
      .png()
      .toBuffer();
    if ((band.byteLength * piece.height) / height <= maxBytes * BAND_MARGIN) return true;
  }
  return false;
}
