import { expect, test } from '@jest/globals';
import { BoundedMap } from '../src/index.ts';

test('a full map forgets the entry written longest ago', () => {
  const map = new BoundedMap(2).set('a', 1).set('b', 2).set('a', 3).set('c', 4);
  expect([...map]).toEqual([
    ['a', 3],
    ['c', 4],
  ]);
});
