import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { bytesOf, MIN_PIECE_BYTES, partsOf } from '../../src/compaction/parts.ts';
import { MARK, transcriptOf, unitsOf } from '../../src/compaction/transcript.ts';
import { context, prompt, reply, result } from '../budget/requests.ts';

test('a transcript says who spoke, keeps tool calls with their results, and holds no reasoning', () => {
  const thinking = reply('Looking', 'a', 'b');
  thinking.content.unshift({ type: 'reasoning', text: 'Private' });
  const picture = prompt('See');
  picture.content.push({ type: 'image', attachment: {} });
  const history = [picture, thinking, result('b', 'B'), context('Note'), result('a', 'A'), prompt('Next')];

  expect(unitsOf(history).map((unit) => transcriptOf([unit]).replaceAll(MARK, '#'))).toEqual([
    '# user\nSee\n[image]\n',
    '# assistant\nLooking\n# tool call 1\nbash {"run":"a"}\n# tool call 2\nbash {"run":"b"}\n' +
      '# result of tool call 2\nB\n# application\nNote\n# result of tool call 1\nA\n',
    '# user\nNext\n',
  ]);
});

test('parts fit, lose nothing, split no character, and divide only what no part could hold', async () => {
  const words = fc
    .tuple(fc.constantFrom('a', '字', '🌱', 'é\n'), fc.nat(900))
    .map(([unit, n]) => unit.repeat(n));
  const exchange = fc.tuple(words, words).map(([said, got]) => [reply(said, 'a'), result('a', got)]);
  const histories = fc.array(
    fc.oneof(
      words.map((said) => [prompt(said)]),
      exchange,
    ),
  );
  const textIn = (units) =>
    units
      .flat()
      .map(({ text }) => text)
      .join('');

  await fc.assert(
    fc.property(histories, fc.integer({ min: MIN_PIECE_BYTES, max: 6000 }), (history, maxBytes) => {
      const units = unitsOf(history.flat());
      const parts = partsOf(units, maxBytes);
      for (const transcript of parts.map(transcriptOf)) {
        expect(Buffer.byteLength(transcript)).toBeLessThanOrEqual(maxBytes);
        expect(transcript.isWellFormed()).toBe(true);
      }
      expect(textIn(parts.flat())).toBe(textIn(units));
      expect(units.filter((unit) => bytesOf(unit) <= maxBytes && !parts.flat().includes(unit))).toEqual([]);
    }),
  );
});
