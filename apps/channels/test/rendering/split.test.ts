import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { joined, plain, styled } from '../../src/rendering/rich-text.ts';
import { split } from '../../src/rendering/split.ts';

const textsOf = (text, length) => split(plain(text), { length, spans: 100 }).map((part) => part.text);
const FAMILY = '👨‍👩‍👧';

test.each([
  ['blocks first', 'aaaaaaa\n\nb\nc ddd', ['aaaaaaa\n\n', 'b\nc ddd']],
  ['then lines', 'aaaaaaa\nb c ddd', ['aaaaaaa\n', 'b c ddd']],
  ['then words', 'a\naaaaaa bbbbbb', ['a\naaaaaa ', 'bbbbbb']],
  ['then graphemes', FAMILY.repeat(2), [FAMILY, FAMILY]],
  ['nothing that fits exactly', 'a'.repeat(12), ['a'.repeat(12)]],
  ['no blank part', `a${' '.repeat(23)}b`, [`a${' '.repeat(11)}`, 'b']],
])('it cuts %s', (_, text, expected) => {
  expect(textsOf(text, 12)).toEqual(expected);
});

test('a code block goes on in the next part, in its language', () => {
  const parts = split(styled('codeBlock', plain('line 1\nline 2'), 'ts'), { length: 8, spans: 100 });
  expect(parts.map(({ spans }) => spans)).toEqual([
    [{ style: 'codeBlock', start: 0, end: 7, detail: 'ts' }],
    [{ style: 'codeBlock', start: 0, end: 6, detail: 'ts' }],
  ]);
});

test('the parts are well-formed and within the limits, and every character keeps its place and style', async () => {
  const unit = fc.constantFrom('a', ' ', '\n', '😀', FAMILY, '\u0301', '🇨🇭', '中');
  const piece = fc
    .tuple(fc.string({ unit, maxLength: 30 }), fc.constantFrom('bold', 'code', undefined))
    .map(([text, style]) => (style ? styled(style, plain(text)) : plain(text)));
  const styledUnits = ({ text, spans }) =>
    text
      .split('')
      .map((unit, at) => [unit, spans.find(({ start, end }) => start <= at && at < end)?.style])
      .filter(([unit]) => unit.trim() !== '');

  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), fc.integer({ min: 2, max: 60 }), (pieces, length) => {
      const whole = joined(pieces);
      const parts = split(whole, { length, spans: 3 });
      for (const { text, spans } of parts) {
        expect([text.isWellFormed(), text.length <= length, spans.length <= 3]).toEqual([true, true, true]);
      }
      expect(parts.flatMap(styledUnits)).toEqual(styledUnits(whole));
    }),
    { numRuns: 500 },
  );
});
