import { expect, test } from '@jest/globals';
import { figuresOf } from '../../../src/client/usage/figures.ts';
import { NO_USAGE } from '../../../src/transcript/state.ts';

test('what the provider did not report is unknown, not 0', () => {
  expect(
    Object.values(figuresOf({ ...NO_USAGE, unreportedRequests: 1 })).filter((x) => x !== undefined),
  ).toEqual([]);
});

test.each([
  [0, '0%'],
  [1, '<1%'],
  [500, '50%'],
  [999, '99%'],
  [1000, '100%'],
])('%d cached tokens of 1,000 are %s', (cacheReadTokens, cacheShare) => {
  const usage = {
    ...NO_USAGE,
    cacheReadTokens,
    uncachedInputTokens: 1000 - cacheReadTokens,
    outputTokens: 7,
  };
  expect(figuresOf(usage)).toMatchObject({ tokens: 1007, cacheShare });
});
