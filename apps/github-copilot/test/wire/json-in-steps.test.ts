import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { jsonInSteps } from '../../src/wire/json-in-steps.ts';

test('the bytes are those of JSON.stringify, wherever the long strings are', async () => {
  const long = fc.string({ unit: 'binary', minLength: 1, maxLength: 4 }).map((text) => text.repeat(20_000));
  const values = fc.array(
    fc.oneof(fc.jsonValue(), long, fc.record({ url: long, omitted: fc.constant(undefined) })),
    { maxLength: 4 },
  );
  await fc.assert(
    fc.asyncProperty(values, async (input) => {
      expect((await jsonInSteps({ input })).equals(Buffer.from(JSON.stringify({ input })))).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test('the event loop turns between images', async () => {
  const work = jsonInSteps(Array(3).fill('A'.repeat(100_000)));
  expect(await Promise.race([work, nextTurn().then(() => nextTurn('turned'))])).toBe('turned');
});
