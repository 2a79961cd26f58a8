import { expect, jest, test } from '@jest/globals';
import * as fc from 'fast-check';
import { accountChecks, checked } from '../../src/diagnostics/account-checks.ts';
import { EMPTY, FORMAT, totalOf, withObservation } from '../../src/diagnostics/aggregates.ts';
import { Store } from '../../src/diagnostics/store.ts';
import { OPERATIONS } from '../../src/diagnostics/words.ts';

const DAY_MS = 86_400_000;
const QUOTA_READ = { operation: 'quota', ending: { state: 'completed' }, durationMs: 5 };

test('whatever is observed, the store holds only its own words, 30 days, and accounts for every count', async () => {
  const step = fc.record({
    operation: fc.constantFrom(...OPERATIONS),
    code: fc.oneof(fc.constantFrom('AUTH', 'constructor'), fc.string()),
    durationMs: fc.nat(100_000),
    waitMs: fc.nat(3 * DAY_MS),
  });
  await fc.assert(
    fc.property(fc.array(step, { size: 'medium' }), (steps) => {
      let [aggregates, now] = [EMPTY, 0];
      for (const { code, waitMs, ...rest } of steps) {
        const ending = { state: 'failed', code, message: 'private' };
        aggregates = withObservation(aggregates, { ...rest, ending, account: 'private' }, (now += waitMs));
      }
      expect(FORMAT.schema.parse(aggregates)).toEqual(aggregates);
      expect(totalOf(aggregates.rows) + aggregates.gaps.dropped).toBe(steps.length);
      expect(aggregates.rows.filter(({ day }) => now - Date.parse(day) >= 30 * DAY_MS)).toEqual([]);
    }),
  );
});

test('a full store drops its oldest row, and says so', () => {
  const row = { day: '1970-01-01', operation: 'models', outcome: 'other', duration: 'longer', count: 2 };
  const { rows, gaps } = withObservation({ ...EMPTY, rows: Array(2000).fill(row) }, QUOTA_READ, 0);
  expect([rows.length, gaps.dropped]).toEqual([2000, 2]);
});

test('with nobody listening, a check is not even watched', () => {
  const result = { then: jest.fn() };
  expect(accountChecks.hasSubscribers).toBe(false);
  expect(checked('quota', () => result)).toBe(result);
  expect(result.then).not.toHaveBeenCalled();
});

test('a failed save is a stated gap, loses no count, and never passes for a Clear', async () => {
  let [isFull, saved] = [true, undefined];
  const put = async (_key, value) => {
    if (isFull) throw new Error('ENOSPC');
    saved = value;
  };
  const store = new Store({ get: () => undefined, unreadable: new Set(), put }, 'web');
  store.count(QUOTA_READ);
  expect(await store.status()).toMatchObject({ storage: 'failing', summary: { gaps: { failedSaves: 1 } } });

  isFull = false;
  store.count(QUOTA_READ);
  expect((await store.status()).storage).toBe('ok');
  expect(totalOf(saved.rows)).toBe(2);

  isFull = true;
  await expect(store.clear()).rejects.toThrow('could not be cleared');
});
