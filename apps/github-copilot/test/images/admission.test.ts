import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { omissionsAmong } from '../../src/images/admission.ts';

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const attachment = fc.record({ mediaType: fc.constantFrom('image/png', 'image/gif'), bytes: fc.nat(99) });
const images = fc.array(fc.record({ attachment, refused: fc.boolean() }));
const limits = fc.record({
  vision: fc.constantFrom(true, true, false),
  imageTypes: maybe(fc.constant(['image/png'])),
  imageBytes: maybe(fc.nat(99)),
  imageCount: maybe(fc.integer({ min: 1, max: 4 })),
  requestBytes: fc.nat(400),
});

function fits(set, { vision, imageTypes, imageBytes = Infinity, imageCount = Infinity, requestBytes }) {
  const base64 = set.map(({ attachment: { bytes } }) => Buffer.alloc(bytes).toString('base64')).join('');
  const readable = ({ attachment: { mediaType, bytes }, refused }) =>
    vision && !refused && bytes <= imageBytes && (imageTypes ?? [mediaType]).includes(mediaType);
  return set.every(readable) && set.length <= imageCount && base64.length <= requestBytes;
}

test('what is sent is the longest run of the newest usable images that fits', async () => {
  await fc.assert(
    fc.asyncProperty(images, limits, async (all, limit) => {
      const omissions = omissionsAmong(all, limit);
      const usable = all.filter((image) => fits([image], limit));
      const runs = usable.map((_, start) => usable.slice(start));
      expect(all.filter((image) => !omissions.has(image))).toEqual(
        runs.find((run) => fits(run, limit)) ?? [],
      );
    }),
  );
});
