import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { CHARS_A_TURN, jsonBody } from '../../src/api/json-body.ts';

test('a small body is what JSON.stringify gives', async () => {
  await fc.assert(
    fc.asyncProperty(fc.jsonValue(), async (json) => {
      const value = { json, absent: undefined, list: [undefined, json] };
      expect(await jsonBody(value)).toBe(JSON.stringify(value));
    }),
  );
});

test('a large body reads back whole, with a character split by a cut, and other work runs meanwhile', async () => {
  const value = { tree: [{ content: `${'"'.repeat(CHARS_A_TURN - 1)}😭\n${'汉'.repeat(CHARS_A_TURN)}` }, 1] };
  let hasOtherRun = false;
  setImmediate(() => (hasOtherRun = true));
  const body = await jsonBody(value);
  expect(hasOtherRun).toBe(true);
  expect(JSON.parse(await body.text())).toEqual(value);
});
