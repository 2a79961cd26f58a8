import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { MIN_BLOCK_CHARS } from '../../src/edits/draft.ts';
import { applyEdits } from '../../src/edits/exact-edits.ts';

const text = fc.array(fc.constantFrom('a', '\n', '\r\n', '😭', '$&')).map((pieces) => pieces.join(''));

/** The documented rules, with one search of the whole text. A number is the count of a refused edit. */
function plainly(whole: string, edit): string | number {
  const isLiteral = edit.old.includes('\r');
  const quoted = isLiteral
    ? RegExp.escape(edit.old)
    : edit.old.split('\n').map(RegExp.escape).join('(?:\r\n|(?<!\r)\n)');
  const matches = [...whole.matchAll(new RegExp(`(?=(${quoted}))`, 'g'))];
  if (matches.length !== 1) return Math.min(matches.length, 100);
  const { index, 1: old } = matches[0];
  const endsIn = (part) => part.match(/\r?\n/g) ?? [];
  const [own, nearest] = [endsIn(old), endsIn(whole.slice(index))[0] ?? endsIn(whole).at(-1) ?? '\n'];
  const fitted = edit.new.replace(/\r?\n/g, (written) => {
    const end = own.shift() ?? nearest;
    return isLiteral || written === '\r\n' ? written : end;
  });
  return whole.slice(0, index) + fitted + whole.slice(index + old.length);
}

test('edits that build on each other across blocks give what a search of the whole text gives', async () => {
  const mixed = fc.string({
    unit: fc.constantFrom(...'abc(.|', '\n', '\r\n', '\r'),
    maxLength: 14,
    size: 'max',
  });
  const toNextBlock = fc.nat(12).map((short) => '_'.repeat(MIN_BLOCK_CHARS - short));
  const long = fc.array(fc.tuple(mixed, toNextBlock), { maxLength: 5 }).map((parts) => parts.flat().join(''));
  const step = fc.record({
    place: fc.nat(),
    lead: fc.oneof(fc.nat(4), fc.nat(4), fc.nat(300), fc.nat(2 * MIN_BLOCK_CHARS)),
    length: fc.integer({ min: 1, max: 12 }),
    isLiteral: fc.boolean(),
    new: fc.oneof(mixed, mixed, long),
  });
  await fc.assert(
    fc.asyncProperty(long, mixed, fc.array(step), async (start, end, steps) => {
      const original = start + end;
      const edits = [];
      let expected = original;
      for (const { place, lead, length, isLiteral, new: replacement } of steps) {
        const marks = [...expected.matchAll(/[^_]/g)];
        const at = marks[place % marks.length]?.index ?? 0;
        const seen = expected.slice(Math.max(at - lead, 0), at + length);
        const edit = { old: (isLiteral ? seen : seen.replaceAll('\r\n', '\n')) || 'a', new: replacement };
        const outcome = plainly(expected, edit);
        if (typeof outcome === 'number') {
          const refusal = `edit ${edits.length + 1} of it matches ${outcome} times`;
          await expect(applyEdits(original, [...edits, edit], 'it')).rejects.toThrow(refusal);
        } else {
          edits.push(edit);
          expected = outcome;
        }
      }
      expect(await applyEdits(original, edits, 'it')).toBe(expected);
    }),
  );
});

test('all that an edit does not quote stays as it is, whatever the line ends', async () => {
  await fc.assert(
    fc.asyncProperty(text, text, text, async (before, inside, after) => {
      const edit = { old: `<${inside.replaceAll('\r', '')}>`, new: "$&$'" };
      expect(await applyEdits(`${before}<${inside}>${after}`, [edit], 'it')).toBe(`${before}$&$'${after}`);
    }),
  );
});

test('new lines take the line ends of a CRLF text', async () => {
  expect(await applyEdits('a\r\nb\r\nc', [{ old: '\nb\n', new: '\nb\nB\n' }], 'it')).toBe('a\r\nb\r\nB\r\nc');
});

test('a CRLF at the end of a block is one line end', async () => {
  const [before, after] = ['_'.repeat(MIN_BLOCK_CHARS - 1), '_'.repeat(2 * MIN_BLOCK_CHARS)];
  const edited = await applyEdits(`${before}\r\nb${after}`, [{ old: '\nb', new: '' }], 'it');
  expect(edited).toBe(before + after);
});

test('a text of mixed line ends keeps each of them', async () => {
  expect(await applyEdits('a\r\nb\nc\r\n', [{ old: 'a\nb\nc', new: 'A\nB\nC' }], 'it')).toBe('A\r\nB\nC\r\n');
});

test.each([
  ['aa', 2],
  ['b', 0],
])('%j is refused with its count, overlaps included', async (old, count) => {
  await expect(applyEdits('aaa', [{ old, new: '' }], 'it')).rejects.toThrow(
    `edit 1 of it matches ${count} times`,
  );
});

test('other work gets many turns during one edit of a long text', async () => {
  let turns = 0;
  let timer;
  const count = () => void (timer = setImmediate(() => ((turns += 1), count())));
  count();
  await applyEdits(`${'line\r\n'.repeat(200_000)}end`, [{ old: 'line\nend', new: '' }], 'it');
  clearImmediate(timer);
  expect(turns).toBeGreaterThan(10);
});
