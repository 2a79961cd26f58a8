import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { backoffMs, retry, retryAfterMs } from '../src/index.ts';

test('waits double up to the cap', () => {
  const waits = [1, 2, 3, 4, 2000].map((failures) =>
    backoffMs(failures, { baseMs: 100, maxMs: 500, random: () => 1 }),
  );
  expect(waits).toEqual([100, 200, 400, 500, 500]);
});

test('a wait is never under half the base or over the cap', () => {
  return fc.assert(
    fc.property(fc.nat(), fc.double({ min: 0, max: 1, noNaN: true }), (failures, draw) => {
      const wait = backoffMs(failures, { baseMs: 100, maxMs: 5000, random: () => draw });
      return wait >= 50 && wait <= 5000;
    }),
  );
});

test.each([
  ['2', 2000],
  ['0.5', 500],
  ['Thu, 01 Jan 1970 00:01:00 GMT', 50_000],
  ['Thu, 01 Jan 1970 00:00:00 GMT', 0],
  ['-1', undefined],
  ['soon', undefined],
  ['', undefined],
])('Retry-After: %j', (value, expected) => {
  expect(retryAfterMs(new Headers({ 'retry-after': value }), 10_000)).toBe(expected);
});

test.each([
  ['succeeds within its retries', 3, true, 3],
  ['gives up after its retries', 9, true, 3],
  ['does not repeat what may not be repeated', 9, false, 1],
])('retry %s', async (_name, succeedsAt, repeatable, expectedAttempts) => {
  let attempts = 0;
  const attempt = async () => (++attempts === succeedsAt ? 'done' : Promise.reject(new Error('no')));
  const outcome = await retry(attempt, { retries: 2, baseMs: 1, maxMs: 1, when: () => repeatable }).catch(
    () => 'failed',
  );
  expect([outcome, attempts]).toEqual([succeedsAt === 3 ? 'done' : 'failed', expectedAttempts]);
});
