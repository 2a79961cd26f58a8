import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { capFailure } from '../../src/credits/cap.ts';
import { csvOf } from '../../src/credits/csv.ts';
import { exactAmount } from '../../src/credits/spend.ts';
import { capIn } from '../../src/credits/typed-cap.ts';

test('an exact amount loses no digit', async () => {
  expect([0, 1, 83_900_000, 10e9].map(exactAmount)).toEqual(['0', '0.000000001', '0.0839', '10']);
  await fc.assert(
    fc.property(fc.maxSafeNat(), (nano) => {
      const [whole, part = ''] = exactAmount(nano).split('.');
      return BigInt(whole + part.padEnd(9, '0')) === BigInt(nano);
    }),
  );
});

test('the export keeps names as text, and leaves an unknown amount empty', () => {
  const row = { day: '2031-05-06', account: 'a', model: 'm', unit: 'credits', nano: 1, calls: 2, unknown: 0 };
  const rows = [
    { ...row, account: '=1+1', model: '@m' },
    { ...row, account: 'a,"b"\n甲', nano: 0, unknown: 2 },
    { ...row, account: '\t-2', unit: 'requests', nano: 0 },
  ];
  expect(csvOf(rows, String).split('\r\n')).toEqual([
    '\uFEFFday,account,model,unit,amount,calls,calls_of_unknown_cost',
    `2031-05-06,"'=1+1","'@m",credits,0.000000001,2,0`,
    '2031-05-06,"a,""b""\n甲","m",credits,,2,2',
    `2031-05-06,"'\t-2","m",premium requests,0,2,0`,
    '',
  ]);
});

test.each([
  [' 1,500 ', 1500],
  ['1 500', 1500],
  ['12,5', 12.5],
  ['0,500', 0.5],
  ['１２。５', 12.5],
  ['0', 0],
  ['  ', null],
  ...['-1', '$5', '1e3', '1,2,3', '99999999'].map((typed) => [typed, undefined]),
])('the typed cap %j is %j', (typed, cap) => {
  expect(capIn(typed)).toBe(cap);
});

test.each([
  ['just under a cap', 0.3, 299_999_999, null, false],
  ['exactly at a cap', 0.3, 300_000_000, null, true],
  ['at a cap of 0', 0, 0, null, true],
  ['a prompt that just fits', 6, 3e9, 3e9, false],
  ['a prompt that would pass the cap', 5, 3e9, 3e9, true],
  ['a free call beyond the cap', 1, 3e9, 0, false],
])('%s', (_name, cap, spentNano, nextNano, stops) => {
  expect(capFailure({ scope: 'day', unit: 'requests', cap, spentNano, nextNano }) !== undefined).toBe(stops);
});
