import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { editFile } from '../../src/commits/edits.ts';

const edited = (text, ...edits) =>
  editFile(
    'a.txt',
    Buffer.from(text),
    edits.map(([old, replacement]) => ({ old, new: replacement })),
  );

test.each([
  ['a BOM stays', '\uFEFF一\n二\n', '一', '三', '\uFEFF三\n二\n'],
  ['LF matches CRLF', 'a\r\nb\r\nc\r\n', 'a\nb', 'a\nx\nb', 'a\r\nx\r\nb\r\nc\r\n'],
  ['a new line takes the end of its neighbour', 'a\r\nb', 'b', 'b\nc', 'a\r\nb\r\nc'],
  ['a match can start at a line break', 'a\r\nb\r\n', '\nb', '', 'a\r\n'],
  ['mixed line ends stay mixed', 'a\r\nb\nc\r\n', 'a\nb\nc\n', 'A\nB\nC\n', 'A\r\nB\nC\r\n'],
  ['a carriage return that is spelt out is meant', 'a\r\nb\r\n', 'a\r\n', 'a\n', 'a\nb\r\n'],
  ['a pattern is only text', 'a.*b', '.*', "$& $' $$", "a$& $' $$b"],
])('%s', (_name, text, old, replacement, expected) => {
  expect(edited(text, [old, replacement]).toString()).toBe(expected);
});

test('each edit meets the result of the one before', () => {
  expect(edited('a', ['a', 'bc'], ['c', 'd']).toString()).toBe('bd');
});

test.each([
  ['one two', 'three', 0],
  ['one one', 'one', 2],
  ['aaa', 'aa', 2],
  ['a\r\nb a\nb', 'a\nb', 2],
])('G4: in %j, %j is refused with its count', (text, old, count) => {
  expect(() => edited(text, [old, ''])).toThrow(`edit 1 of a.txt matches ${count} times`);
});

test('a file that is not UTF-8 keeps its bytes, and takes only ASCII', () => {
  const latin = (text) => Buffer.from(text, 'latin1');
  expect(edited(latin('café=1'), ['=1', '=2'])).toEqual(latin('café=2'));
  expect(() => edited(latin('café=1'), ['1', 'é'])).toThrow('not UTF-8');
  expect(() => edited(Buffer.from('ab', 'utf16le'), ['a', 'b'])).toThrow('binary');
});

test('an edit of a CRLF file gives what it gives of the LF file, with CRLF', async () => {
  const text = fc.array(fc.constantFrom('\n', 'a', '汉', '😭', ' ')).map((pieces) => pieces.join(''));
  const crlf = (lines) => lines.replaceAll('\n', '\r\n');
  await fc.assert(
    fc.property(text, text, text, text, text, (before, left, right, after, replacement) => {
      const old = `${left}#${right}`;
      const result = edited(crlf(`\n${before}${old}${after}`), [old, replacement]);
      expect(result.toString()).toBe(crlf(`\n${before}${replacement}${after}`));
    }),
  );
});
