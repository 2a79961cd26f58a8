import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { scratchFolder } from '@dsh-tack/testkit';
import { linesOf, MAX_LINE_BYTES } from '../../src/transcripts/lines.ts';

const scratchFile = async () => join(await scratchFolder(), 'file');

test('lines come back whole wherever the reads fall', async () => {
  const path = await scratchFile();
  const line = fc
    .tuple(fc.constantFrom('a', '购', '😀', '\u2028', '\r'), fc.oneof(fc.nat(3), fc.nat(300_000)))
    .map(([unit, times]) => unit.repeat(times));
  await fc.assert(
    fc.property(fc.array(line, { maxLength: 6 }), (lines) => {
      writeFileSync(path, lines.map((text) => `${text}\n`).join(''));
      expect(Array.from(linesOf(path), (each) => each.text())).toEqual(lines);
    }),
    { numRuns: 40 },
  );
});

test.each([-1, 0, 1, MAX_LINE_BYTES + 7])(
  'a line of the limit plus %i bytes keeps its ends',
  async (excess) => {
    const path = await scratchFile();
    writeFileSync(path, `before\nhead${'x'.repeat(MAX_LINE_BYTES + excess - 8)}tail\nnext`);
    expect(
      Array.from(linesOf(path), (line) => [line.number, line.head(4), line.tail(4), line.oversized]),
    ).toEqual([
      [1, 'befo', 'fore', false],
      [2, 'head', 'tail', excess >= 0],
      [3, 'next', 'next', false],
    ]);
  },
);

test('a file that keeps growing is read up to the size it had', async () => {
  const path = await scratchFile();
  writeFileSync(path, 'one\ntwo\n');
  const read = Array.from(linesOf(path), (line) => {
    appendFileSync(path, 'more\n');
    return line.text();
  });
  expect(read).toEqual(['one', 'two']);
});
