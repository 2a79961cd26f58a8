import { homedir } from 'node:os';
import { expect, test } from '@jest/globals';
import { absolutePath, isInside } from '../../src/scope/paths.ts';

test.each([
  ['/', '/home', true],
  ['/home/caf\u00e9', '/home/cafe\u0301/src', true],
  ['/home/shop', '/home/shop/../other', false],
  ['/home/shop', '/home/shop\\src', false],
  ['C:\\', 'c:/work', true],
  ['C:\\work\\shop\\', 'c:/WORK/shop', true],
  ['\\\\server\\share\\shop', '\\\\?\\UNC\\Server\\share\\shop\\src', true],
  ['\\\\server\\share\\shop', '\\\\server\\share\\shop-2', false],
])('%s holds %s: %s', (folder, path, expected) => {
  expect(isInside(folder, path)).toBe(expected);
});

test.each([
  ['.', '/base'],
  ['../shop/', '/shop'],
  ['~/shop', `${homedir()}/shop`],
  ['~shop', '/base/~shop'],
  ['C:\\work', 'C:\\work'],
])('%s is %s', (typed, path) => {
  expect(absolutePath(typed, '/base')).toBe(path);
});
