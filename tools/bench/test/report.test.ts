import { expect, test } from '@jest/globals';
import { median, sideBySide } from '../src/measurement.ts';
import { tableOf, verdictsOf } from '../src/report.ts';

const rows = [
  { name: 'met', ours: 5, baseline: 10, unit: 'ms', target: 0.5 },
  { name: 'missed', ours: 5.001, baseline: 10, unit: 'ms', target: 0.5 },
  { name: 'no target', ours: 1, baseline: 2, unit: 'ms' },
  { name: 'no peer', ours: 1, baseline: null, unit: 'ms', target: 0.5 },
];

test('JSON holds only the rows with a target and a baseline, judged before rounding', () => {
  expect(verdictsOf(rows)).toEqual([
    { name: 'met', ours: 5, baseline: 10, unit: 'ms', target: 0.5, met: true },
    { name: 'missed', ours: 5, baseline: 10, unit: 'ms', target: 0.5, met: false },
  ]);
});

test('the table holds every row', () => {
  expect(tableOf(rows)).toMatch(
    /met .* met\nmissed .* MISSED\nno target .* 0\.50×\nno peer .* not installed/,
  );
});

test('the two sides take turns to go first, and the warm-up does not count', async () => {
  const order = [];
  const sample = (side, figures) => async () => (order.push(side), figures.shift());
  const result = await sideBySide(3, {
    ours: sample('o', [99, 1, 3, 2]),
    baseline: sample('b', [99, 6, 4, 5]),
  });
  expect([order.join(''), result]).toEqual(['obboobbo', { ours: 2, baseline: 5 }]);
  expect(median([4, 1, 3, 2])).toBe(2.5);
});
