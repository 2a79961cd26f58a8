import { expect, test } from '@jest/globals';
import { structuredPatch } from 'diff';
import * as fc from 'fast-check';
import { headerAt, rangesOf } from '../../src/pull-requests/diff/hunks.ts';

test('a hunk without a count has one line, and an empty side has none', () => {
  const patch = '@@ -3 +3,2 @@ function a()\n-a\n+b\n+@@ -9,9 +9,9 @@\n@@ -8,2 +8,0 @@\n-c\n-d';
  expect(rangesOf(patch, 'RIGHT')).toEqual([{ first: 3, last: 4 }]);
  expect(rangesOf(patch, 'LEFT')).toEqual([
    { first: 3, last: 3 },
    { first: 8, last: 9 },
  ]);
});

test('a patch taken up at any place names the true line of each side', async () => {
  const file = fc.array(fc.constantFrom('a', 'b', '-c', '+d', ''), { minLength: 1, maxLength: 30 });
  await fc.assert(
    fc.property(file, file, (before, after) => {
      const { hunks } = structuredPatch('', '', `${before.join('\n')}\n`, `${after.join('\n')}\n`, '', '', {
        context: 1,
      });
      const rows = hunks.flatMap((hunk) => [
        `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
        ...hunk.lines,
      ]);
      const patch = rows.join('\n');
      let offset = 0;
      for (const row of rows) {
        const [left, right] = headerAt(patch, offset)?.match(/\d+/g) ?? [];
        if (/^[ -]/.test(row)) expect(before[left - 1]).toBe(row.slice(1));
        if (/^[ +]/.test(row)) expect(after[right - 1]).toBe(row.slice(1));
        offset += row.length + 1;
      }
    }),
  );
});
