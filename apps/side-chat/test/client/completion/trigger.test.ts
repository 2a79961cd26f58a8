import { expect, test } from '@jest/globals';
import { triggerOf } from '../../../src/client/completion/trigger.ts';

test.each([
  ['@', '@', '', 0],
  ['see (@src/a', '@', 'src/a', 5],
  ['请看@购物车', '@', '购物车', 2],
  ['@node_modules/@types/', '@', 'node_modules/@types/', 0],
  ['in @"my notes/to', '@', 'my notes/to', 3],
  [`${'long '.repeat(1000)}@a`, '@', 'a', 5000],
  [' /comp', '/', 'comp', 1],
])('%#: finds what is being completed', (before, trigger, query, start) => {
  expect(triggerOf(before)).toEqual({ trigger, query, start });
});

test.each([
  'me@example.com',
  '@a.js ',
  '@"my notes" is',
  'a / b',
  '/usr/bin',
  '/compact ',
  '@[Bug](dsh-session:a)',
])('offers nothing after %j', (before) => expect(triggerOf(before)).toBeUndefined());
