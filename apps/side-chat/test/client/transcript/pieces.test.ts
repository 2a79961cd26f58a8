import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { nextToDraw, piecesOf } from '../../../src/client/transcript/pieces.ts';

const LONG = `${'word '.repeat(200)}\n`;
const BLOCKS = [
  LONG,
  '## Heading\n',
  `\`\`\`js\n${LONG}\nlet a;\n\`\`\`\n`,
  `\`\`\`\`md\n\`\`\`\n${LONG}\ninner\n\`\`\`\n\nmore\n\`\`\`\`\n`,
  `~~~\n${LONG}\n- no list\n~~~\n`,
  `$$\n${LONG}\nx\n$$\n`,
  `\\[\n${LONG}\nx\n\\]\n`,
  `1. ${LONG}\n   more\n\n1. second\n`,
  `- \`\`\`\n  ${LONG}\n  code\n  \`\`\`\n`,
  `| a |\n|---|\n| ${LONG}| b |\n`,
  'Use ```inline``` or $$x$$.\n',
];
const blocks = fc.array(fc.constantFrom(...BLOCKS), { minLength: 1, maxLength: 12 });

test.each(['\n', '\r\n'])('no block is cut in two, and nothing is lost, with %j', (newline) =>
  fc.assert(
    fc.property(blocks, (chosen) => {
      const spelled = chosen.map((block) => block.replaceAll('\n', newline));
      const pieces = piecesOf(spelled.join(newline));
      expect(pieces.join('')).toBe(spelled.join(newline));
      for (const block of spelled) expect(pieces.some((piece) => piece.includes(block))).toBe(true);
    }),
  ),
);

test('a growing text keeps its earlier pieces', () =>
  fc.assert(
    fc.property(blocks, fc.nat(), (chosen, length) => {
      const whole = chosen.join('\n');
      const finished = piecesOf(whole.slice(0, length % whole.length)).slice(0, -1);
      expect(piecesOf(whole).slice(0, finished.length)).toEqual(finished);
    }),
  ));

test('long prose and long lists come in short pieces', () => {
  for (const line of ['A paragraph.\n\n', '- an item\n', '7. an item\n']) {
    expect(Math.max(...piecesOf(line.repeat(2000)).map(({ length }) => length))).toBeLessThan(1000);
  }
});

test('a piece gets the definitions of the links that it uses, and none from code', () => {
  const definitions =
    '[The  Docs]:\n  https://a.test/x "Title"\n[the docs]: https://b.test\n[Note]: plain words\n';
  const code = '```\n[fake]: https://c.test\n```\n';
  const [first, second] = piecesOf(`[See][the docs], [fake], [Note] ${LONG}\n${LONG}\n${definitions}${code}`);
  expect(first).toBe(`[the docs]: <https://a.test/x>\n\n[See][the docs], [fake], [Note] ${LONG}\n`);
  expect(second).toBe(`${LONG}\n`);
});

test.each([
  ['A[^x] b[^Y][^x].\n[^x]: One[^y]\n[^y]: Two', 'A¹ b² ¹.\n\n¹ One²\n\n² Two'],
  ['`[^1]` ``a`[^1]`` \\[^1] [^2] [^1]\n[^1]: A', '`[^1]` ``a`[^1]`` \\[^1] [^2] ¹\n\n¹ A'],
  ['[^1]\n```\n[^1]: code\n```\n', '[^1]\n```\n[^1]: code\n```\n'],
  ['[^1]: A\n\n    ```\n    [^1]\n    ```\nB\n\n    code', '\n¹ A\n\n```\n[^1]\n```\nB\n\n    code'],
])('the footnotes of %j become text', (markdown, shown) => {
  expect(piecesOf(markdown).join('')).toBe(shown);
});

test('a long text with footnotes comes in short pieces', () => {
  const each = (line) => Array.from({ length: 300 }, (_, index) => line(index + 1)).join('');
  const pieces = piecesOf(each((n) => `A claim.[^${n}]\n\n`) + each((n) => `[^${n}]: A source.\n`));
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(1000);
  expect(pieces.join('').match(/³⁰⁰/g)).toHaveLength(2);
});

test('whatever is drawn, each task draws at most two pieces anew, until all are current', () => {
  const some = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 10 });
  return fc.assert(
    fc.property(some, some, (before, pieces) => {
      let drawn = before;
      for (let task = 0; task <= pieces.length; task += 1) {
        const next = nextToDraw(drawn, pieces);
        expect(next.filter((piece, index) => piece !== drawn[index]).length).toBeLessThanOrEqual(2);
        drawn = next;
      }
      expect(drawn).toEqual(pieces);
    }),
  );
});
