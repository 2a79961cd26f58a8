import { expect, test } from '@jest/globals';
import { boundaryText } from '../../src/fork/boundary.ts';

test('work in progress of any size gives a bounded message that says what it leaves out', () => {
  const call = { name: 'write', arguments: 'x'.repeat(1_000_000), ended: false };
  const text = boundaryText({ text: 'y'.repeat(1_000_000), calls: Array(500).fill(call) });
  expect(text.length).toBeLessThan(32_000);
  expect(text).toContain('480 more calls are left out.');
});

test('an idle main is not said to be working', () => {
  expect(boundaryText(undefined)).not.toContain('still working');
  expect(boundaryText({ text: '', calls: [] })).toContain('still working');
});
