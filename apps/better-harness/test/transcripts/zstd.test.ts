import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, zstdCompressSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { scratchFolder } from '@dsh-tack/testkit';
import { linesOf } from '../../src/transcripts/lines.ts';

const SKIPPABLE = Buffer.from([0x50, 0x2a, 0x4d, 0x18, 2, 0, 0, 0, 7, 7]);
const [FIRST, MIDDLE, LAST] = ['first\n', `${Array.from({ length: 300 }, (_, n) => n ** 2)}\n`, 'last\n'].map(
  (text) => zstdCompressSync(text),
);

async function reader() {
  const path = join(await scratchFolder(), 'log.zstd');
  return (...frames) => {
    writeFileSync(path, Buffer.concat(frames));
    return Array.from(linesOf(path), (line) => line.text());
  };
}

test('frames of any size and kind give back their lines', async () => {
  const read = await reader();
  const line = fc
    .tuple(fc.string({ unit: 'grapheme', maxLength: 9 }), fc.oneof(fc.nat(3), fc.nat(300), fc.nat(40_000)))
    .map(([unit, times]) => unit.repeat(times));
  const frame = fc.tuple(fc.array(line, { maxLength: 3 }), fc.nat(1), fc.nat(1), fc.boolean());
  await fc.assert(
    fc.property(fc.array(frame, { maxLength: 4 }), (frames) => {
      const bytes = frames.flatMap(([lines, checksum, size, isPadded]) => {
        const params = {
          [constants.ZSTD_c_checksumFlag]: checksum,
          [constants.ZSTD_c_contentSizeFlag]: size,
        };
        const compressed = zstdCompressSync(lines.map((text) => `${text}\n`).join(''), { params });
        return isPadded ? [SKIPPABLE, compressed] : [compressed];
      });
      expect(read(...bytes)).toEqual(frames.flatMap(([lines]) => lines));
    }),
    { numRuns: 60 },
  );
});

test('a frame torn anywhere is one damaged line', async () => {
  const read = await reader();
  for (let length = 1; length < MIDDLE.length; length += 7)
    expect(read(FIRST, MIDDLE.subarray(0, length))).toEqual(['first', '\0']);
});

test('a damaged frame costs no other', async () => {
  const read = await reader();
  await fc.assert(
    fc.property(fc.nat(MIDDLE.length - 1), fc.nat(255), (place, byte) => {
      const lines = read(FIRST, MIDDLE.with(place, byte), FIRST, LAST);
      expect([lines[0], lines.at(-1)]).toEqual(['first', 'last']);
    }),
    { numRuns: 300 },
  );
});

test('a frame that asks for gigabytes is refused', async () => {
  const read = await reader();
  const greedy = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 20 << 3, 1 << 3, 0, 0, 0x61]);
  expect(read(greedy, LAST)).toEqual(['\0', 'last']);
});
