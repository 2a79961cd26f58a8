import { randomBytes } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { compressed } from '../../src/wire/compression.ts';

const KIB = 1024;

test.each([
  ['just under 256 KiB', 'x', 256 * KIB - 1, false],
  ['256 KiB', 'x', 256 * KIB, true],
  ['256 KiB in fewer characters', '好', 86 * KIB, true],
  ['32 MiB', 'x', 32 * KIB * KIB, true],
  ['just over 32 MiB', 'x', 32 * KIB * KIB + 1, false],
])('a body of %s', async (_name, character, count, isCompressed) => {
  const body = character.repeat(count);
  const packed = await compressed(body);
  expect(packed && gunzipSync(packed).toString() === body).toBe(isCompressed || undefined);
});

test('a body that would shrink by less than 5% goes as it is', async () => {
  // Characters drawn evenly from UTF-8's ranges, in the proportions that leave its bytes least predictable.
  const draws = new Uint32Array(randomBytes(4 * 300 * KIB).buffer);
  const characters = Array.from(draws, (draw) => {
    const [kind, value] = [draw & 0xff, draw >>> 8];
    if (kind < 200) return String.fromCodePoint(value % 0x80);
    return String.fromCodePoint(kind < 240 ? 0x80 + (value % 0x780) : 0x800 + (value % 0xd000));
  });
  expect(await compressed(characters.join(''))).toBeUndefined();
});

test('the event loop turns while a body is compressed', async () => {
  const work = compressed(randomBytes(3 * KIB * KIB).toString('base64'));
  expect(await Promise.race([work, nextTurn('turned')])).toBe('turned');
  await work;
});
