import { expect, test } from '@jest/globals';
import { unicodeText } from '../src/index.ts';

const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

test.each([
  ['UTF-8', Buffer.from('数 é'), '数 é'],
  ['UTF-8 with a mark', Buffer.from('\ufeff数 é'), '数 é'],
  ['UTF-16', utf16('数 é'), '数 é'],
  ['big-endian UTF-16', utf16('数 é').swap16(), '数 é'],
  ['UTF-16 with no mark', utf16('ab').subarray(2), undefined],
  ['UTF-32', Buffer.from([0xff, 0xfe, 0, 0, 97, 0, 0, 0]), undefined],
  ['Latin-1', Buffer.from('é a', 'latin1'), undefined],
])('%s', (_name, bytes, text) => {
  expect(unicodeText(bytes)).toBe(text);
});

test('only the start of a file may end in the middle of a character', () => {
  const cut = Buffer.from('a数').subarray(0, 3);
  expect([unicodeText(cut), unicodeText(cut, { stream: true })]).toEqual([undefined, 'a']);
});
