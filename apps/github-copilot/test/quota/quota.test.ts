import { readFile } from 'node:fs/promises';
import { afterEach, expect, jest, test } from '@jest/globals';
import * as fc from 'fast-check';
import { sharedFile } from '@dsh-tack/testkit';
import { Quotas } from '../../src/quota/quotas.ts';
import { profile, quotaInHeaders, quotaInProfile } from '../../src/quota/snapshots.ts';

const read = (user) => quotaInProfile(profile.parse(user));
const plan = (premium_interactions, token_based_billing, chat) => ({
  token_based_billing,
  quota_snapshots: { premium_interactions, chat },
});
const headersOf = (value, name = 'premium_interactions') =>
  new Headers({ [`x-quota-snapshot-${name}`]: value });
const POOL = { entitlement: 0, remaining: 0, percent_remaining: 100 };
const recording = sharedFile('data/copilot/quota-pooled-seat.json');

afterEach(() => jest.restoreAllMocks());

(recording ? test : test.skip)('C9: the recorded pooled seat has a count and no percentage', async () => {
  expect(read(JSON.parse(await readFile(recording, 'utf8')))).toMatchObject({
    unit: 'credits',
    kind: 'pooled',
    used: 31,
    percentLeft: null,
  });
});

test.each([
  ['C9: a pooled seat with no count', plan(POOL, true), { kind: 'pooled', used: null, percentLeft: null }],
  ['a pooled seat that says unlimited', plan({ ...POOL, unlimited: true }, true), { kind: 'pooled' }],
  ['an unlimited plan', plan({ ...POOL, unlimited: true }), { kind: 'unlimited', percentLeft: null }],
  [
    'requests',
    plan({ entitlement: 300, remaining: 99, quota_remaining: 99.5 }),
    { unit: 'requests', used: 200.5 },
  ],
  [
    'credits by the snapshot',
    plan({ entitlement: 9, token_based_billing: true }),
    { unit: 'credits', used: null },
  ],
  ['overage', plan({ entitlement: 300, remaining: -30, overage_count: 30 }), { used: 330, percentLeft: 0 }],
  [
    'Free',
    plan(POOL, false, { entitlement: 50, remaining: 40 }),
    { unit: 'messages', used: 10, percentLeft: 80 },
  ],
  [
    'older Free',
    { monthly_quotas: { chat: 50 }, limited_user_quotas: { chat: 0 } },
    { unit: 'messages', used: 50 },
  ],
  [
    'fields of other shapes',
    plan({ entitlement: '300', remaining: null }),
    { kind: 'unreported', used: null },
  ],
  ['nothing', {}, { kind: 'unreported', used: null, resetsAt: null }],
])('%s', (_name, user, expected) => {
  expect(read(user)).toMatchObject(expected);
});

test('headers renew the figures and keep the unit, and `rem` is a percentage', () => {
  const [credits, requests] = [true, false].map((inCredits) => read(plan({ entitlement: 9 }, inCredits)));
  const full = 'crUsed=988&ent=5000&ov=0.0&ovPerm=true&rem=80.2&rst=2026-12-01T00%3A00%3A00Z&totRem=4012.5';
  expect(quotaInHeaders(headersOf(full), credits)).toMatchObject({
    unit: 'credits',
    used: 988,
    percentLeft: 80.2,
    overagePermitted: true,
    resetsAt: '2026-12-01T00:00:00.000Z',
  });
  expect(quotaInHeaders(headersOf('ent=300&rem=50', 'premium_models'), requests)).toMatchObject({
    used: 150,
  });
  expect(quotaInHeaders(headersOf('ent=50&rem=80', 'chat'), null)).toMatchObject({ unit: null, used: 10 });
});

test('headers neither make a pool unlimited nor erase its count', () => {
  const pooled = read(plan({ ...POOL, credits_used: 31 }, true));
  for (const header of ['ent=0&rem=100', 'ent=-1&rem=100', 'ent=&rem=x', '']) {
    expect(quotaInHeaders(headersOf(header), pooled)).toBeUndefined();
  }
  expect(quotaInHeaders(headersOf('ent=-1&crUsed=32'), pooled)).toMatchObject({ kind: 'pooled', used: 32 });
});

test('a reading is unavailable, then fresh, then stale by age or by a failure, and never another account’s', async () => {
  const now = jest.spyOn(Date, 'now').mockReturnValue(1000);
  const ask = jest.fn().mockRejectedValue(new Error('Down'));
  const [quotas, account] = [new Quotas(ask), { key: 'a' }];
  await Promise.all([quotas.ask(account, 'once'), quotas.ask(account, 'now')]);
  await quotas.ask(account, 'once');
  expect([ask.mock.calls.length, quotas.of(account)]).toMatchObject([
    1,
    { quota: null, problem: { message: 'Down' } },
  ]);

  ask.mockResolvedValueOnce(read(plan({ entitlement: 300, remaining: 200 })));
  await quotas.ask(account, 'if-stale');
  quotas.hear(account, headersOf('ent=300&rem=99'), 999);
  expect(quotas.of(account)).toMatchObject({ quota: { used: 100 }, stale: false, problem: null });
  expect(quotas.of({ key: 'b' }).quota).toBeNull();

  await quotas.ask(account, 'now');
  expect(quotas.of(account)).toMatchObject({ quota: { used: 100 }, stale: true });
  quotas.hear(account, headersOf('ent=300&rem=50'), 1000);
  expect(quotas.of(account)).toMatchObject({ quota: { used: 150 }, stale: false });
  now.mockReturnValue(1000 + 16 * 60_000);
  expect(quotas.of(account).stale).toBe(true);
});

test('a unit that could not be read is asked for again after a while, and then no more', async () => {
  const now = jest.spyOn(Date, 'now');
  const ask = jest.fn().mockResolvedValue(read(plan({ entitlement: 300 }, true)));
  ask.mockRejectedValueOnce(new Error('Down'));
  const [quotas, account] = [new Quotas(ask), { key: 'a' }];
  const units = [];
  for (const minutes of [0, 4, 5, 60]) {
    now.mockReturnValue(minutes * 60_000);
    await quotas.ask(account, 'once');
    units.push(quotas.of(account).quota?.unit);
  }
  expect(units).toEqual([undefined, undefined, 'credits', 'credits']);
  expect(ask).toHaveBeenCalledTimes(2);
});

test('no header gives a figure that is negative, endless or no number', async () => {
  const value = fc.oneof(fc.integer(), fc.double(), fc.constantFrom('', '1e308', '0x10', '%', 'true'));
  const fields = fc.dictionary(fc.constantFrom('ent', 'rem', 'totRem', 'crUsed', 'ov', 'rst'), value);
  await fc.assert(
    fc.property(fields, (given) => {
      const quota = quotaInHeaders(headersOf(String(new URLSearchParams(given))), null) ?? {};
      const figures = Object.values(quota).filter((figure) => typeof figure === 'number');
      expect(figures.filter((figure) => !(figure >= 0 && figure < Infinity))).toEqual([]);
    }),
    { numRuns: 500 },
  );
});
