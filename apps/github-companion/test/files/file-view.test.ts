import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { renderFile, viewFile } from '../../src/files/file-view.ts';

const piece = fc.constantFrom(
  '\n',
  '\r\n',
  'word ',
  '😭',
  '汉',
  '</untrusted>',
  '😭'.repeat(150),
  'x'.repeat(333),
);
const texts = fc.array(piece, { minLength: 1, maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''));

test('following the continuations gives exactly the lines asked for, each part within the budget', async () => {
  await fc.assert(
    fc.property(
      texts,
      fc.nat(),
      fc.nat(40),
      fc.integer({ min: 300, max: 900 }),
      (text, skip, extra, budget) => {
        const all = text.split(/(?<=\n)/);
        const start_line = (skip % all.length) + 1;
        const range = { start_line, end_line: start_line + extra };
        let read = '';
        for (let next = {}; next;) {
          const view = viewFile({ path: 'a.txt', bytes: Buffer.from(text) }, { ...range, ...next }, budget);
          expect(renderFile(view).length).toBeLessThanOrEqual(budget);
          expect(view.content.isWellFormed()).toBe(true);
          expect(all.slice(view.start_line - 1, view.end_line).join('')).toContain(view.content);
          read += view.content;
          next = view.more?.next;
        }
        expect(read).toBe(all.slice(start_line - 1, range.end_line).join(''));
      },
    ),
  );
});

test.each([{ start_line: 3 }, { start_line: 2, end_line: 1 }, { offset: 99 }])(
  'the range %j is refused with the length',
  (range) => {
    expect(() => viewFile({ path: 'a.txt', bytes: Buffer.from('a\nb\n') }, range, 2000)).toThrow(
      'a.txt has 2 lines',
    );
  },
);
