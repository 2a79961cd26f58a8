import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { Receipt } from '../../src/credits/receipt.ts';

const usage = (total_nano_aiu) => ({ copilot_usage: { total_nano_aiu } });
const finish = { choices: [{ finish_reason: 'stop' }] };

function costOf(events) {
  const receipt = new Receipt();
  events.forEach(receipt.read);
  return receipt.nanoAiu.value ?? receipt.nanoAiu.reasons[0];
}

test.each([
  ['the last value, not a sum', [usage(5), { ...finish, ...usage(7) }, { choices: [], ...usage(9) }], 9],
  ['a finished zero', [{ ...finish, ...usage(0) }], 0],
  ['a receipt in a chunk after the finishing one', [finish, { choices: [], ...usage(3) }], 3],
  ['a reply cut at its output limit', [{ type: 'response.incomplete', ...usage(4) }], 4],
  [
    'a receipt followed by the last event',
    [{ type: 'message_delta', ...usage(6) }, { type: 'message_stop' }],
    6,
  ],
  ['zeros on a stream that never finishes', [usage(0), usage(0)], 'unfinished'],
  ['zeros, and then a finish with no receipt', [usage(0), finish], 'not-reported'],
  ...[-1, 1.5, '7', null, 2 ** 53].map((total) => [
    `the total ${total}`,
    [{ ...finish, ...usage(total) }],
    'not-reported',
  ]),
])('%s', (_name, events, expected) => {
  expect(costOf(events)).toBe(expected);
});

test('events of any shape neither fail the stream nor change a receipt', async () => {
  const noise = fc.array(
    fc.oneof(fc.jsonValue(), fc.record({ choices: fc.jsonValue(), type: fc.jsonValue() })),
  );
  await fc.assert(
    fc.property(
      noise,
      noise,
      (before, after) => costOf([...before, { ...finish, ...usage(8) }, ...after]) === 8,
    ),
  );
});
