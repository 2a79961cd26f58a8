import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { CostTally } from '../../src/cost/cost.ts';
import { readPriceTable } from '../../src/cost/price-table.ts';
import { folderWith } from '../findings/sessions.ts';

const TABLE = JSON.stringify({
  models: {
    Big: { inputPerMillion: 2, cacheReadPerMillion: 0.5, outputPerMillion: '10' },
    small: { inputPerMillion: 1, outputPerMillion: 1 },
  },
});
const tokens = { inputTokens: 3e6, cacheReadTokens: 2e6, cacheWriteTokens: null, outputTokens: 1e5 };
const tableOf = async (text) => readPriceTable(join(await folderWith({ 'p.json': text }), 'p.json'));

function costOf(prices, ...usages) {
  const tally = new CostTally(prices);
  tally.addSession(
    usages.map((usage) => ({ model: 'big', tokens, ...usage })),
    true,
  );
  return tally.result();
}

test('cached input is priced once, at its own rate, and recorded dollars come first', async () => {
  expect(costOf(await tableOf(TABLE), {}, { dollars: 0.25 })).toMatchObject({
    kind: 'observed',
    value: 4.25,
  });
});

test('no cost is invented', async () => {
  expect(costOf(null, {}).kind).toBe('unknown');
  expect(costOf(await tableOf(TABLE)).kind).toBe('unknown');
  expect(new CostTally(null).result().kind).toBe('unknown');
});

test.each([
  [{ model: 'other' }, 4, 'other'],
  [{ model: 'small' }, 5.1, 'small'],
  [{ tokens: { ...tokens, inputTokens: null, cacheReadTokens: null } }, 5, 'not recorded'],
])('with %j the cost is a lower bound', async (usage, value, reason) => {
  expect(costOf(await tableOf(TABLE), {}, usage)).toMatchObject({
    kind: 'partial',
    value,
    reasons: [expect.stringContaining(reason)],
  });
});

test('a table loads as people save it', async () => {
  const saved = `\uFEFF// prices\r\n${TABLE}\r\n`;
  for (const text of [saved, Buffer.from(saved, 'utf16le')])
    expect(await tableOf(text)).toEqual(await tableOf(TABLE));
});

test.each([
  ['{', /not JSON/],
  ['{}', /names no model/],
  ['{"currency":"EUR"}', /not in USD/],
  ['{"models":{"a":{"inputPerMillion":-1}}}', /inputPerMillion of "a"/],
  ['{"models":{"a":{"inputPerMillion":1}}}', /outputPerMillion of "a"/],
])('the table %s is refused', async (text, message) => {
  await expect(tableOf(text)).rejects.toThrow(message);
});

test('a table that never ends is refused at the limit', async () => {
  await expect(readPriceTable('/dev/zero')).rejects.toThrow('is over 16 MiB');
});
