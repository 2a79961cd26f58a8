import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { CHARS_A_TURN, jsonInTurns } from '../src/json-in-turns.ts';

const piecesOf = (value) => Array.fromAsync(jsonInTurns(value));

test('a small value is one piece, as JSON.stringify gives it', async () => {
  await fc.assert(
    fc.asyncProperty(fc.jsonValue(), async (json) => {
      const value = { json, absent: undefined, list: [undefined, json] };
      expect(await piecesOf(value)).toEqual([JSON.stringify(value)]);
    }),
  );
});

test('the text is that of JSON.stringify, wherever the long strings are', async () => {
  const long = fc.string({ unit: 'binary', minLength: 1, maxLength: 4 }).map((text) => text.repeat(20_000));
  const values = fc.array(
    fc.oneof(fc.jsonValue(), long, fc.record({ url: long, omitted: fc.constant(undefined) })),
    { maxLength: 4 },
  );
  await fc.assert(
    fc.asyncProperty(values, async (input) => {
      expect((await piecesOf({ input })).join('') === JSON.stringify({ input })).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test('a large value reads back whole from its bytes, with a character split by a cut, and other work runs meanwhile', async () => {
  const value = { tree: [{ content: `${'"'.repeat(CHARS_A_TURN - 1)}😭\n${'汉'.repeat(CHARS_A_TURN)}` }, 1] };
  let hasOtherRun = false;
  setImmediate(() => (hasOtherRun = true));
  const pieces = await piecesOf(value);
  expect(hasOtherRun).toBe(true);
  expect(JSON.parse(await new Blob(pieces).text())).toEqual(value);
});
