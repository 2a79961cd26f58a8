import { expect, test } from '@jest/globals';
import { imessage } from '../../../src/platforms/imessage/imessage.ts';

test.each([
  ['+1 (202) 555-0100', '+12025550100'],
  ['\u202a+1\u00a0202\u2011555\u20110100\u202c', '+12025550100'],
  ['12025550100', '+12025550100'],
  ['tel:+1.202.555.0100', '+12025550100'],
  ['＋１２０２５５５０１００', '+12025550100'],
  ['0044 20 7946 0000', '+442079460000'],
  ['+44 (0)20 7946 0000', '+442079460000'],
  [' Dev@Example.COM ', 'dev@example.com'],
  ['mailto:dev+phone@example.com', 'dev+phone@example.com'],
  ['SMS:+1 202 555 0100', 'sms:+12025550100'],
])('the owner %j is %s', (written, id) => {
  expect(imessage.userIdOf(written)).toBe(id);
  expect(imessage.userIdOf(id)).toBe(id);
});

test.each([
  '',
  '(202) 555-0100',
  '07700900123',
  '4242',
  '@dev',
  'dev@',
  'dev@example',
  'sms:',
  '+1202555010012345',
])('%j names nobody for certain', (written) => expect(imessage.userIdOf(written)).toBeUndefined());

test('a start cursor is a sequence', () => {
  expect(imessage.cursorOf(' 1007925391 ')).toEqual({ sequence: '1007925391' });
  for (const written of ['', '-1', '1.5', 'abc', '9'.repeat(20)])
    expect(imessage.cursorOf(written)).toBeUndefined();
});
