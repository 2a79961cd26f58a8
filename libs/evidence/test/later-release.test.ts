import { expect, test } from '@jest/globals';
import { isLaterJson } from '../src/index.ts';

test.each([
  ['{"format":3,"anything":[]}', true],
  ['{"format":2}', false],
  ['{"format":1}', false],
  ['{"format":"html"}', false],
  ['{"format":3,"torn', false],
  ['null', false],
  ['', false],
])('to a reader of format 2, %j is from a later release: %s', (text, isLater) => {
  expect(isLaterJson(text, 2)).toBe(isLater);
});
