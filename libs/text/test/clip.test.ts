import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { clip, clipped, clippedLine } from '../src/index.ts';

const characters = fc.array(fc.constantFrom('a', '数', '😀', 'e\u0301', '👩‍👩‍👧', '🇨🇳', '👍🏽', '\r\n'));

test('the longest start that fits is kept, and no character is split', () =>
  fc.assert(
    fc.property(characters, fc.integer({ min: 1, max: 30 }), (parts, length) => {
      const text = parts.join('');
      const starts = ['', ...parts.map((_, last) => parts.slice(0, last + 1).join(''))];
      const longest = (room: number) => starts.findLast((start) => start.length <= room);
      expect(clip(text, length)).toBe(longest(length));
      expect(clipped(text, length)).toBe(text.length <= length ? text : `${longest(length - 1)}…`);
    }),
  ));

test('with no room, nothing of the text is kept', () => {
  expect([clip('abc', 0), clipped('abc', 0), clipped('abc', -5)]).toEqual(['', '…', '…']);
});

test('a line has single spaces, and none at its ends', () => {
  expect(clippedLine('\n one\r\n\ttwo three ', 9)).toBe('one two …');
});
