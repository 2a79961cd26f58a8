import { homedir } from 'node:os';
import { expect, test } from '@jest/globals';
import { typedPath } from '../src/index.ts';

test.each([
  ['~', homedir()],
  [' ~/my shop\n', `${homedir()}/my shop`],
  ['"~/my shop"', `${homedir()}/my shop`],
  ["'C:\\my shop'", 'C:\\my shop'],
  ['~ana/shop', '~ana/shop'],
  ['/ana\'s/~/"shop"', '/ana\'s/~/"shop"'],
])('%j is %j', (typed, path) => {
  expect(typedPath(typed)).toBe(path);
});
