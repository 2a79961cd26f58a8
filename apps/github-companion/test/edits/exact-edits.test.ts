import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { applyEdits } from '../../src/edits/exact-edits.ts';

const text = fc.array(fc.constantFrom('a', '\n', '\r\n', '😭', '$&')).map((pieces) => pieces.join(''));

test('all that an edit does not quote stays as it is, whatever the line ends', async () => {
  await fc.assert(
    fc.property(text, text, text, (before, inside, after) => {
      const edit = { old: `<${inside.replaceAll('\r', '')}>`, new: "$&$'" };
      expect(applyEdits(`${before}<${inside}>${after}`, [edit], 'it')).toBe(`${before}$&$'${after}`);
    }),
  );
});

test('new lines take the line ends of a CRLF text', () => {
  expect(applyEdits('a\r\nb\r\nc', [{ old: '\nb\n', new: '\nb\nB\n' }], 'it')).toBe('a\r\nb\r\nB\r\nc');
});

test('a text of mixed line ends keeps each of them', () => {
  expect(applyEdits('a\r\nb\nc\r\n', [{ old: 'a\nb\nc', new: 'A\nB\nC' }], 'it')).toBe('A\r\nB\nC\r\n');
});

test.each([
  ['aa', 2],
  ['b', 0],
])('%j is refused with its count, overlaps included', (old, count) => {
  expect(() => applyEdits('aaa', [{ old, new: '' }], 'it')).toThrow(`edit 1 of it matches ${count} times`);
});
