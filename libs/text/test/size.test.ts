import { expect, test } from '@jest/globals';
import { KIB, MIB, sizeInWords } from '../src/index.ts';

test.each([
  [0, '0 B'],
  [1023, '1023 B'],
  [KIB, '1 KiB'],
  [MIB - 1, '1 MiB'],
  [3.5 * MIB, '3.5 MiB'],
  [2 * MIB * MIB, '2048 GiB'],
])('%d bytes are %s', (bytes, words) => {
  expect(sizeInWords(bytes)).toBe(words);
});
