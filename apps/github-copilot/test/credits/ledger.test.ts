import { globSync, readFileSync } from 'node:fs';
import { appendFile, mkdir, readdir, readFile, rm, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import * as fc from 'fast-check';
import { scratchFolder } from '@dsh-tack/testkit';
import { historyOf } from '../../src/credits/history.ts';
import { Backlog } from '../../src/credits/ledger/backlog.ts';
import { lineInName, nameOf } from '../../src/credits/ledger/charge-in-name.ts';
import { chargeIn, lineOf } from '../../src/credits/ledger/charge.ts';
import { DAY_MS, Ledger } from '../../src/credits/ledger/ledger.ts';

const NOW = Date.parse('2031-03-31T07:08:09Z');
const charge = (nanoAiu, at = NOW, more = {}) => ({
  at: new Date(at).toISOString(),
  account: 'a1',
  model: 'm',
  rootSession: 's1',
  initiator: 'user',
  unit: 'credits',
  hasUsage: true,
  nanoAiu,
  ...more,
});

beforeEach(() => jest.spyOn(Date, 'now').mockReturnValue(NOW));
afterEach(() => jest.restoreAllMocks());

async function open() {
  const folder = join(await scratchFolder(), 'credits');
  await mkdir(folder);
  const warnings = [];
  const host = () => new Ledger(folder, { warn: (message) => warnings.push(message) });
  return { folder, warnings, host, today: join(folder, '2031-03-31.jsonl') };
}

async function totalOf(ledger) {
  const { rows, unreadable } = await historyOf(ledger, 30, 'UTC');
  return { nano: rows.reduce((total, { nano }) => total + nano, 0), unreadable };
}

test('two hosts write and read one file at once, and each counts every line once', async () => {
  const { host } = await open();
  const hosts = [host(), host()];
  await Promise.all(
    Array.from({ length: 400 }, (_, index) =>
      Promise.all([hosts[index % 2].record(charge(index)), hosts[index % 2].read(NOW)]),
    ),
  );
  for (const ledger of hosts) expect(await totalOf(ledger)).toEqual({ nano: 79_800, unreadable: 0 });
});

test('a line is not read while half written, and one that stays torn spoils no other', async () => {
  const { host, today } = await open();
  const [ledger, line] = [host(), `\n${lineOf(charge(5))}\n`];
  await appendFile(today, line.slice(0, 40));
  expect(await totalOf(ledger)).toEqual({ nano: 0, unreadable: 0 });
  await appendFile(today, line.slice(40) + line.slice(0, 40));
  expect(await totalOf(ledger)).toEqual({ nano: 5, unreadable: 0 });
  await ledger.record(charge(7));
  expect(await totalOf(ledger)).toEqual({ nano: 12, unreadable: 1 });
});

test('lines of a later release or with impossible figures are reported, and Windows line ends are not', async () => {
  const { host, today } = await open();
  const good = JSON.parse(lineOf(charge(5)));
  const lines = [{ ...good, format: 2 }, { ...good, nanoAiu: -5 }, null, good].map((line) =>
    JSON.stringify(line),
  );
  await writeFile(today, `${lines.join('\r\n\r\n')}\r\n`);
  expect(await totalOf(host())).toEqual({ nano: 5, unreadable: 3 });
});

test('a past day is parsed once, and again only where its digest is damaged or behind', async () => {
  const { host, folder } = await open();
  const [file, digest] = ['jsonl', 'digest.json'].map((end) => join(folder, `2031-03-26.${end}`));
  await host().record(charge(5, NOW - 5 * DAY_MS));
  await totalOf(host());
  await writeFile(file, (await readFile(file, 'utf8')).replace('"nanoAiu":5', '"nanoAiu":6'));
  expect((await totalOf(host())).nano).toBe(5);
  await host().record(charge(10, NOW - 5 * DAY_MS));
  expect((await totalOf(host())).nano).toBe(15);
  await writeFile(digest, '{"format":1,"by');
  expect((await totalOf(host())).nano).toBe(16);
  await rm(file);
  expect((await totalOf(host())).nano).toBe(0);
});

test('a line that is too long costs only itself, also while it has no end', async () => {
  const { host, today } = await open();
  const ledger = host();
  await ledger.record(charge(5));
  await appendFile(today, lineOf(charge(100)).padStart(200_000));
  expect(await totalOf(ledger)).toEqual({ nano: 5, unreadable: 1 });
  await ledger.record(charge(7));
  for (const reader of [ledger, host()]) expect(await totalOf(reader)).toEqual({ nano: 12, unreadable: 1 });
});

test('a day, a digest and a note that are too large are not read', async () => {
  const { host, folder, today } = await open();
  await host().record(charge(5, NOW - 5 * DAY_MS));
  await totalOf(host());
  const digest = join(folder, '2031-03-26.digest.json');
  const falsified = (await readFile(digest, 'utf8')).replaceAll('"nano":5', '"nano":6');
  await writeFile(digest, falsified.padEnd(2 ** 24 + 1));
  await mkdir(join(folder, 'open'));
  const note = lineOf(charge(100, NOW - DAY_MS)).padEnd(2 ** 16 + 1);
  await writeFile(join(folder, 'open', `${process.pid}-0-large.json`), note);
  await writeFile(today, `${lineOf(charge(1000))}\n`);
  await truncate(today, 2 ** 29 + 1);
  expect(await totalOf(host())).toEqual({ nano: 5, unreadable: 1 });
});

test('a digest and a note of a later release are reported and left untouched', async () => {
  const { host, folder, warnings } = await open();
  await host().record(charge(5, NOW - 5 * DAY_MS));
  await mkdir(join(folder, 'open'));
  const paths = ['2031-03-26.digest.json', `open/${process.pid}-0-dead.json`].map((name) =>
    join(folder, name),
  );
  for (const path of paths) await writeFile(path, '{"format":2}');

  expect((await totalOf(host())).nano).toBe(5);
  for (const path of paths) expect(await readFile(path, 'utf8')).toBe('{"format":2}');
  expect(warnings).toEqual(paths.map(() => expect.stringContaining('later release')));
});

test('every charge falls on its own day in any time zone, across a change of the clocks', async () => {
  const zones = ['UTC', 'Europe/Berlin', 'Asia/Kathmandu', 'Pacific/Kiritimati', 'Pacific/Pago_Pago'];
  const charges = fc.array(fc.tuple(fc.integer({ min: 1, max: 1e12 }), fc.nat(8 * 96)), { maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(charges, fc.constantFrom(...zones), async (made, timeZone) => {
      const { host } = await open();
      const dayOf = (at) => new Date(at).toLocaleDateString('en-CA', { timeZone });
      const timed = made.map(([nano, quarters]) => [nano, NOW - quarters * 900_000]);
      for (const [nano, at] of timed) await host().record(charge(nano, at));
      const { days, rows } = await historyOf(host(), 7, timeZone);
      const expected = {};
      for (const [nano, at] of timed) {
        if (days.includes(dayOf(at))) expected[dayOf(at)] = (expected[dayOf(at)] ?? 0) + nano;
      }
      expect([new Set(days).size, days.at(-1)]).toEqual([7, dayOf(NOW)]);
      expect(Object.fromEntries(rows.map(({ day, nano }) => [day, nano]))).toEqual(expected);
    }),
    { numRuns: 30 },
  );
});

test('a history that is asked for again follows new charges and another time zone', async () => {
  const ledger = (await open()).host();
  const rowsIn = async (timeZone) => (await historyOf(ledger, 7, timeZone)).rows;
  await ledger.record(charge(1));
  expect(await rowsIn('UTC')).toMatchObject([{ day: '2031-03-31', nano: 1 }]);
  await ledger.record(charge(2));
  expect(await rowsIn('UTC')).toMatchObject([{ day: '2031-03-31', nano: 3 }]);
  expect(await rowsIn('Pacific/Pago_Pago')).toMatchObject([{ day: '2031-03-30', nano: 3 }]);
});

test('premium requests are counted apart from credits, and an unknown cost apart from both', async () => {
  const ledger = (await open()).host();
  const request = (initiator, multiplier) => charge(9, NOW, { unit: 'requests', initiator, multiplier });
  const prompts = [0.33, 0.33, 0.33, undefined].map((multiplier) => request('user', multiplier));
  for (const facts of [...prompts, request('agent', 3), charge(4), charge(null)]) await ledger.record(facts);
  expect((await historyOf(ledger, 1, 'UTC')).rows).toMatchObject([
    { unit: 'credits', nano: 4, calls: 2, unknown: 1 },
    { unit: 'requests', nano: 990_000_000, calls: 5, unknown: 1 },
  ]);
});

test('free text has no way in', () => {
  expect(lineOf(charge(1, NOW, { prompt: 'private words', requestId: 'private words' }))).not.toContain(
    'private',
  );
});

test('two years are kept, and files of other kinds are left alone', async () => {
  const { host, folder } = await open();
  const kept = ['2020-01-01.csv', '2029-03-30.jsonl'];
  for (const name of [...kept, '2029-03-29.jsonl', '2029-03-29.digest.json'])
    await writeFile(join(folder, name), '');
  await host().read(NOW);
  expect((await readdir(folder)).sort()).toEqual(kept);
});

test('a charge that cannot be written fails no turn, and is written once it can be', async () => {
  const { host, today, warnings } = await open();
  const ledger = host();
  await mkdir(today);
  await ledger.record(charge(1));
  expect(warnings).toEqual(['The credits of a request could not be recorded']);
  await expect(ledger.save()).rejects.toMatchObject({ code: 'EISDIR' });
  await rm(today, { recursive: true });
  await ledger.record(charge(2));
  expect((await totalOf(host())).nano).toBe(3);
});

/** As a host that had this process's id before it would have left it. */
async function leaveNote(folder, call, at) {
  await mkdir(join(folder, 'open'), { recursive: true });
  await writeFile(join(folder, 'open', `${process.pid}-0-${call}.json`), lineOf(charge(null, at, { call })));
}

test.each([
  ['on the same day', NOW],
  ['two midnights later', NOW - 2 * DAY_MS],
])('a call whose line was written %s, just before a kill, counts once', async (_when, notedAt) => {
  const { host, folder } = await open();
  await host().record(charge(5, NOW, { call: 'recorded' }));
  for (const call of ['recorded', 'cut']) await leaveNote(folder, call, notedAt);
  await Promise.all([host().read(NOW), host().read(NOW)]);
  expect((await host().chargesOf('s1', notedAt)).charges).toHaveLength(2);
  expect(await totalOf(host())).toEqual({ nano: 5, unreadable: 0 });
  expect(await readdir(join(folder, 'open'))).toEqual([]);
});

test('a host that is running counts the calls of one that is killed beside it, once', async () => {
  const { host, folder } = await open();
  const ledger = host();
  await ledger.record(charge(5));
  await leaveNote(folder, 'cut', NOW);
  for (const { rows } of await Promise.all([1, 2].map(() => historyOf(ledger, 1, 'UTC'))))
    expect(rows).toMatchObject([{ nano: 5, calls: 2, unknown: 1 }]);
});

test('a call’s note is whole before anything else can run, and goes when it is withdrawn', async () => {
  const { host, folder } = await open();
  const withdraw = host().expect(charge(null, NOW, { call: 'new' }));
  const notes = () => globSync(join(folder, 'open/*')).map((path) => chargeIn(readFileSync(path, 'utf8')));
  expect(notes()).toMatchObject([{ call: 'new' }]);
  await withdraw();
  expect(notes()).toEqual([]);
});

test('a note stays until its line or a better note is written, so that a kill meanwhile loses no call', async () => {
  const [backlog, first, better] = [new Backlog(), jest.fn(), jest.fn()];
  const full = (note) => backlog.save({ write: () => Promise.reject(new Error('Full')), note: () => note });
  for (const [withdraw, note] of [
    [first, undefined],
    [jest.fn(), better],
  ]) {
    backlog.add({ charge: charge(1), withdraw, isLate: false });
    await expect(full(note)).rejects.toThrow('Full');
  }
  expect([first.mock.calls, better.mock.calls, backlog.late().length]).toEqual([[], [], 2]);
  await backlog.save({ write: async () => undefined });
  expect([first.mock.calls.length, better.mock.calls.length, backlog.late()]).toEqual([1, 1, []]);
});

test('a full backlog says so, and drops nothing', () => {
  const backlog = new Backlog();
  const fullness = Array.from({ length: 1001 }, () => {
    backlog.add({ charge: charge(1), isLate: true });
    return backlog.isFull;
  });
  expect([fullness.indexOf(true), backlog.late().length]).toEqual([999, 1001]);
});

test('a name holds a charge’s cost whatever its session is called, and fits a file system', async () => {
  await fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme', minLength: 1, maxLength: 60 }),
      fc.option(fc.maxSafeNat()),
      (id, nano) => {
        const facts = charge(nano, NOW, {
          call: crypto.randomUUID(),
          session: id,
          rootSession: id,
          multiplier: 0.33,
        });
        const name = `4194304-${NOW}${nameOf(facts)}`;
        expect(name).toMatch(/^[!-~]{1,255}$/);
        const { call, at, multiplier } = facts;
        const found = chargeIn(lineInName(name));
        expect(found).toMatchObject({ call, at, multiplier, nanoAiu: nano, hasUsage: true });
        expect(encodeURIComponent(id).length < 100 ? [id] : [id, null]).toContain(found.rootSession);
      },
    ),
  );
});

test('of a call’s two notes, the one with its cost counts', async () => {
  const { host, folder } = await open();
  await leaveNote(folder, 'both', NOW - 1000);
  await writeFile(join(folder, 'open', `${process.pid}-0${nameOf(charge(7, NOW, { call: 'both' }))}`), '');
  expect((await host().chargesOf('s1', NOW)).charges).toMatchObject([{ nanoAiu: 7, model: 'm' }]);
  expect(await readdir(join(folder, 'open'))).toEqual([]);
});

test.each(['nightly run #5', 'team/repo/7', 'a "quoted" \\ id', 'x'.repeat(300)])(
  'a session that its caller named %j is summed, so that its cap holds',
  async (id) => {
    const ledger = (await open()).host();
    await ledger.record(charge(5, NOW, { session: id, rootSession: id }));
    expect((await ledger.chargesOf(id, NOW)).charges).toMatchObject([{ session: id, nanoAiu: 5 }]);
  },
);
