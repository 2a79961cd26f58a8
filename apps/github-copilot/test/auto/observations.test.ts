import { appendFile, mkdtemp, readdir, rm, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { afterTest } from '@dsh-tack/testkit';
import { allocationsOf } from '../../src/auto/allocations.ts';
import { Observations } from '../../src/auto/observations.ts';

const odds = { highCost: false, previous: false, priceKnown: true, priceFactor: 1 };
const draw = (turn, chosen = 'a', chances = { a: 0.75, b: 0.25 }) => ({
  format: 1,
  at: '2030-01-01T00:00:00.000Z',
  turn,
  mode: 'balance',
  demand: 'routine',
  category: 'versatile',
  chosen,
  candidates: Object.entries(chances).map(([model, chance]) => ({ ...odds, model, chance })),
});

async function open(subfolder = '') {
  const folder = await mkdtemp(join(tmpdir(), 'observations-'));
  afterTest(() => rm(folder, { recursive: true }));
  const log = { warn: jest.fn() };
  return { folder, log, store: new Observations(() => join(folder, subfolder), log) };
}

test('draws are summed by model', () => {
  expect(allocationsOf([draw(1, 'b'), draw(2, 'b'), draw(3, 'a', { a: 1 })])).toEqual([
    { model: 'a', opportunities: 3, expected: 2.5, selected: 1 },
    { model: 'b', opportunities: 2, expected: 0.5, selected: 2 },
  ]);
});

test('only listed fields are kept, under any session id, and a torn line spoils no other', async () => {
  const { folder, log, store } = await open();
  store.record('../x', { ...draw(1), prompt: 'private' });
  await store.flush();
  await appendFile(join(folder, (await readdir(folder))[0]), '\n{"format":2}\n{"format":1,"at');
  store.record('../x', draw(2));
  expect(await store.of('../x')).toEqual([draw(1), draw(2)]);
  expect(await store.of('other')).toEqual([]);
  expect(log.warn.mock.calls).toEqual([[expect.stringContaining('later release')]]);
});

test('a long session keeps its newest draws, and the oldest sessions go', async () => {
  const { folder, store } = await open();
  await Promise.all(Array.from({ length: 500 }, (_, n) => writeFile(join(folder, `${n}.jsonl`), '')));
  await utimes(join(folder, '7.jsonl'), 0, 0);
  const wide = Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`model-${n}`, 0.0005]));
  for (let turn = 1; turn <= 8; turn += 1) store.record('s', draw(turn, 'model-1', wide));
  expect((await store.of('s')).map(({ turn }) => turn)).toEqual([4, 5, 6, 7, 8]);
  expect(await readdir(folder)).toHaveLength(500);
  expect(await readdir(folder)).not.toContain('7.jsonl');
});

test('a file that is far too large is skipped', async () => {
  const { folder, store } = await open();
  store.record('s', draw(1));
  await store.flush();
  await appendFile(join(folder, (await readdir(folder))[0]), '\n'.padEnd(2 * 2 ** 20));
  store.record('s', draw(2));
  expect(await store.of('s')).toEqual([draw(2)]);
});

test('a record that cannot be written is logged, and fails nothing', async () => {
  const { folder, log, store } = await open('blocked');
  await writeFile(join(folder, 'blocked'), '');
  store.record('s', draw(1));
  await store.flush();
  expect(log.warn).toHaveBeenCalledTimes(1);
});
