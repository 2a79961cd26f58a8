import { appendFile, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { observed } from '@dsh-tack/evidence';
import { scratchFolder } from '@dsh-tack/testkit';
import { Ledger } from '../../src/credits/ledger.ts';

const at = new Date('2031-05-06T07:08:09Z');
const charge = (nanoAiu) => ({
  account: 'a1',
  model: 'm',
  initiator: 'user',
  nanoAiu: observed(nanoAiu, 'test'),
});

async function open() {
  const folder = await scratchFolder();
  const warnings = [];
  const ledger = (place = folder) => new Ledger(() => place, { warn: (message) => warnings.push(message) });
  const file = join(folder, '2031-05.jsonl');
  return {
    folder,
    file,
    warnings,
    ledger,
    lines: async () => (await readFile(file, 'utf8')).trim().split('\n'),
  };
}

test('two hosts can write one file at once', async () => {
  const { ledger, lines } = await open();
  const hosts = [ledger(), ledger()];
  await Promise.all(Array.from({ length: 200 }, (_, index) => hosts[index % 2].record(charge(index), at)));
  expect(new Set((await lines()).map((line) => JSON.parse(line).nanoAiu)).size).toBe(200);
});

test('a line that a crash cut short does not spoil the next', async () => {
  const { ledger, file, lines } = await open();
  await appendFile(file, '\n{"format":1,"nanoA');
  await ledger().record(charge(7), at);
  expect(JSON.parse((await lines())[1])).toMatchObject({ format: 1, at: at.toISOString(), nanoAiu: 7 });
});

test('free text has no way in', async () => {
  const { ledger, lines } = await open();
  await ledger().record({ ...charge(1), prompt: 'private words', requestId: 'private words' }, at);
  expect((await lines())[0]).not.toContain('private');
});

test('the newest 24 months are kept, and files of other kinds are left alone', async () => {
  const { ledger, folder } = await open();
  await writeFile(join(folder, '0-mine.csv'), '');
  const writer = ledger();
  for (let month = 0; month < 26; month += 1) await writer.record(charge(1), new Date(Date.UTC(2030, month)));
  const names = (await readdir(folder)).sort();
  expect([names.length, ...names.slice(0, 2)]).toEqual([25, '0-mine.csv', '2030-03.jsonl']);
});

test('a folder that cannot be written is logged, and fails no turn', async () => {
  const { ledger, file, warnings } = await open();
  await writeFile(file, '');
  await ledger(file).record(charge(1), at);
  expect(warnings).toEqual(['The credits of a request could not be recorded']);
});
