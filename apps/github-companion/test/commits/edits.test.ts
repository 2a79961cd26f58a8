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
])('%s', async (_name, text, old, replacement, expected) => {
  expect(String(await edited(text, [old, replacement]))).toBe(expected);
});

test('each edit meets the result of the one before', async () => {
  expect(String(await edited('a', ['a', 'bc'], ['c', 'd']))).toBe('bd');
});

test.each([
  ['one two', 'three', 0],
  ['one one', 'one', 2],
  ['aaa', 'aa', 2],
  ['a\r\nb a\nb', 'a\nb', 2],
])('G4: in %j, %j is refused with its count', async (text, old, count) => {
  await expect(edited(text, [old, ''])).rejects.toThrow(`edit 1 of a.txt matches ${count} times`);
});

test('a file that is not UTF-8 keeps its bytes, and takes only ASCII', async () => {
  const latin = (text) => Buffer.from(text, 'latin1');
  expect(await edited(latin('café=1'), ['=1', '=2'])).toEqual(latin('café=2'));
  await expect(edited(latin('café=1'), ['1', 'é'])).rejects.toThrow('not UTF-8');
  await expect(edited(Buffer.from('ab', 'utf16le'), ['a', 'b'])).rejects.toThrow('binary');
});

test('an edit of a CRLF file gives what it gives of the LF file, with CRLF', async () => {
  const text = fc.array(fc.constantFrom('\n', 'a', '汉', '😭', ' ')).map((pieces) => pieces.join(''));
  const crlf = (lines) => lines.replaceAll('\n', '\r\n');
  await fc.assert(
    fc.asyncProperty(text, text, text, text, text, async (before, left, right, after, replacement) => {
      const old = `${left}#${right}`;
      const result = await edited(crlf(`\n${before}${old}${after}`), [old, replacement]);
      expect(result.toString()).toBe(crlf(`\n${before}${replacement}${after}`));
    }),
  );
});

test('matches are not counted to the end of a repetitive file', async () => {
  await expect(edited('0,\n'.repeat(5000), ['0,\n0,', ''])).rejects.toThrow('matches 100 times or more');
});
