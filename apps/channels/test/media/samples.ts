/** Pictures to send. Each is blue with a red quarter at the top left of its stored pixels. */
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import sharp from 'sharp';

/** Built like an iPhone's: 4032 × 3024 in HEVC tiles, to be turned clockwise. A small image precedes the primary one. */
export const TURNED_HEIC = readFileSync(new URL('../data/turned.heic', import.meta.url));

export const GPS = { IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 3230/100' } };

export function marked(width, height) {
  const pixels = Buffer.from([255, 0, 0, 0, 0, 255, 0, 0, 255, 0, 0, 255]);
  return sharp(pixels, { raw: { width: 2, height: 2, channels: 3 } }).resize(width, height, {
    fit: 'fill',
    kernel: 'nearest',
  });
}

/** The worst case for every encoder. */
export function noise(width, height) {
  return sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } });
}

export async function lookAt(data) {
  const { format, width, height, exif } = await sharp(data).metadata();
  const corners = await sharp(data).resize(2, 2, { fit: 'fill' }).removeAlpha().raw().toBuffer();
  const red = ['top left', 'top right', 'bottom left', 'bottom right'].filter(
    (_, at) => corners[at * 3] > 128,
  );
  return { format, width, height, hasExif: exif !== undefined, red: red.join() };
}
