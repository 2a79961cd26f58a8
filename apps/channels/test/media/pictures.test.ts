import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import sharp from 'sharp';
import { fitPicture } from '../../src/media/pictures/fit.ts';
import { layOut } from '../../src/media/pictures/layout.ts';
import { GPS, lookAt, marked, noise, TURNED_HEIC } from './samples.ts';

const LIMITS = {
  maxImageBytes: 3.5 * 1024 * 1024,
  maxImagesPerMessage: 20,
  maxMessageImageBytes: 100 * 1024 * 1024,
  maxImagePixels: 40_000_000,
  maxImageDimension: 2000,
  mediaTypes: ['image/png', 'image/jpeg', 'image/webp', 'image/gif'],
};

const fit = async (data, format, { sharers = 1, signal = new AbortController().signal, ...limits } = {}) =>
  fitPicture({ data: await data, mediaType: `image/${format}` }, { ...LIMITS, ...limits }, sharers, signal);
const looks = async (images) => Promise.all((await images).map(({ data }) => lookAt(data)));

describe('a picture', () => {
  test.each(['png', 'jpeg', 'webp', 'gif'])('in %s that fits is left untouched', async (format) => {
    const data = await marked(300, 200).toFormat(format).toBuffer();
    expect(await fit(data, format)).toEqual([{ data, mediaType: `image/${format}` }]);
  });

  test.each(['jpeg', 'png', 'webp'])('in %s that fits loses its GPS position', async (format) => {
    const data = await marked(300, 200).withExif(GPS).toFormat(format).toBuffer();
    expect(await lookAt(data)).toMatchObject({ hasExif: true });
    expect(await looks(fit(data, format))).toMatchObject([{ width: 300, height: 200, hasExif: false }]);
  });

  test.each([
    [2, 'top right', 200, 150],
    [3, 'bottom right', 200, 150],
    [5, 'top left', 150, 200],
    [6, 'top right', 150, 200],
    [8, 'bottom left', 150, 200],
  ])('with orientation %i is turned upright, then scaled', async (orientation, red, width, height) => {
    const data = marked(400, 300).withMetadata({ orientation }).jpeg().toBuffer();
    expect(await looks(fit(data, 'jpeg', { maxImageDimension: 200 }))).toEqual([
      { format: 'jpeg', width, height, red, hasExif: false },
    ]);
  });

  test.each([
    ['avif', 'jpeg', (image) => image.avif({ effort: 0 })],
    ['tiff', 'png', (image) => image.tiff()],
    ['jpeg', 'jpeg', (image) => image.toColourspace('cmyk').jpeg()],
    ['png', 'png', (image) => image.toColourspace('rgb16').withExif(GPS).png()],
  ])('in an unusual %s becomes an ordinary %s', async (from, format, encode) => {
    const [{ data }] = await fit(encode(marked(64, 48)).toBuffer(), from);
    expect(await lookAt(data)).toMatchObject({ format, red: 'top left' });
    expect(await sharp(data).metadata()).toMatchObject({ space: 'srgb', depth: 'uchar' });
  });

  test('keeps the colour of what is half transparent', async () => {
    const background = { r: 100, g: 100, b: 100, alpha: 0.5 };
    const source = sharp({ create: { width: 80, height: 80, channels: 4, background } });
    const [{ data }] = await fit(source.png().toBuffer(), 'png', { maxImageDimension: 40 });
    const [red, , , alpha] = await sharp(data).raw().toBuffer();
    expect(Math.abs(red - 100) + Math.abs(alpha - 128)).toBeLessThan(4);
  });

  test("meets the limits on pixels, on bytes and on a message's bytes", async () => {
    const source = noise(600, 600).png().toBuffer();
    const [alone] = await fit(source, 'png', { maxImageBytes: 60_000 });
    expect(alone.data.length).toBeLessThanOrEqual(60_000);
    const [shared] = await fit(source, 'png', { maxMessageImageBytes: 80_000, sharers: 4 });
    expect(shared.data.length).toBeLessThanOrEqual(20_000);
    expect(await looks(fit(source, 'png', { maxImagePixels: 10_000 }))).toMatchObject([{ width: 100 }]);
    await expect(fit(source, 'png', { maxImageBytes: 100 })).rejects.toThrow("does not fit DSH's size limit");
  });

  test('that is cut short is refused, however small', async () => {
    const data = await noise(100, 100).jpeg().toBuffer();
    await expect(fit(data.subarray(0, data.length / 2), 'jpeg')).rejects.toThrow('could not be read');
  });

  test('with too many pixels is refused by its header', async () => {
    const data = await marked(16, 16).jpeg().toBuffer();
    const frame = data.indexOf(Buffer.from([0xff, 0xc0]));
    data.writeUInt32BE(0x7000_7000, frame + 5);
    await expect(fit(data, 'jpeg')).rejects.toThrow('more than 110 megapixels');
  });
});

describe('a screenshot', () => {
  test("of a phone's screen stays one lossless picture", async () => {
    expect(await looks(fit(marked(1179, 2556).png().toBuffer(), 'png'))).toMatchObject([
      { format: 'png', width: 923, height: 2000 },
    ]);
  });

  test('with a photo in it stays lossless if it fits, and a photo that was saved as a PNG does not', async () => {
    const limits = { maxImageBytes: 600_000 };
    const withPhoto = marked(600, 600).composite([
      { input: await noise(600, 250).png().toBuffer(), top: 0, left: 0 },
    ]);
    for (const [image, format] of [
      [withPhoto, 'png'],
      [noise(600, 600), 'jpeg'],
    ]) {
      const data = image.withExif(GPS).png().toBuffer();
      expect(await looks(fit(data, 'png', limits))).toMatchObject([{ format, width: 600 }]);
    }
  });

  test('of a long page is cut, not shrunk, while the message has room', async () => {
    const page = marked(540, 5000).png().toBuffer();
    const pieces = await looks(fit(page, 'png'));
    expect(pieces.map(({ width }) => width)).toEqual([540, 540, 540]);
    expect([pieces[0].red, pieces[2].red]).toEqual(['top left,bottom left', '']);
    expect(await looks(fit(page, 'png', { sharers: 20 }))).toMatchObject([{ width: 216, height: 2000 }]);
  });

  test('of any shape is covered by pieces that fit, and never enlarged', async () => {
    const side = fc.oneof(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 1, max: 60_000 }));
    const most = fc.integer({ min: 1, max: 8 });
    await fc.assert(
      fc.property(
        side,
        side,
        fc.integer({ min: 1, max: 8192 }),
        most,
        (width, height, maxSide, maxPieces) => {
          const { scaled, pieces } = layOut({ width, height }, maxSide, maxPieces);
          expect(scaled.width <= width && scaled.height <= height).toBe(true);
          expect(pieces.length).toBeLessThanOrEqual(maxPieces);
          let reached = { right: 0, bottom: 0 };
          for (const { left, top, width, height } of pieces) {
            expect(Math.min(width, height)).toBeGreaterThan(0);
            expect(Math.max(width, height)).toBeLessThanOrEqual(maxSide);
            expect(left >= 0 && left <= reached.right && top >= 0 && top <= reached.bottom).toBe(true);
            reached = { right: left + width, bottom: top + height };
          }
          expect(reached).toEqual({ right: scaled.width, bottom: scaled.height });
        },
      ),
      { numRuns: 1000 },
    );
  });
});

describe('a HEIC photo', () => {
  test('becomes an upright JPEG of its primary image', async () => {
    expect(await looks(fit(TURNED_HEIC, 'heic'))).toEqual([
      { format: 'jpeg', width: 1500, height: 2000, red: 'top right', hasExif: false },
    ]);
  });

  test.each([100, TURNED_HEIC.length - 2000])('that ends after %i bytes is refused', async (length) => {
    await expect(fit(TURNED_HEIC.subarray(0, length), 'heic')).rejects.toThrow('could not be read');
  });

  test('with too many pixels is refused by its header', async () => {
    const data = Buffer.from(TURNED_HEIC);
    Buffer.from('0000232800002328', 'hex').copy(data, data.indexOf('00000fc000000bd0', 'hex'));
    await expect(fit(data, 'heic')).rejects.toThrow('more than 65 megapixels');
  });

  test('is given up when its task is stopped', async () => {
    const stop = new AbortController();
    const fitting = fit(TURNED_HEIC, 'heic', { signal: stop.signal });
    setImmediate(() => stop.abort(new Error('Stopped')));
    await expect(fitting).rejects.toThrow('Stopped');
  });
});
