import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { fit } from '../../../src/platforms/weixin/literal.ts';
import { layOut } from '../../../src/platforms/weixin/markdown.ts';
import { joined, plain, styled } from '../../../src/rendering/rich-text.ts';

const reader = new MarkdownIt({ html: true });
const textsOf = (parts) => parts.map(({ text }) => text);
const tokensOf = (texts) =>
  texts.flatMap((text) => reader.parse(text, {}).flatMap((token) => token.children ?? token));
const contentOf = (texts, types) =>
  tokensOf(texts)
    .filter(({ type }) => types.includes(type))
    .map(({ content }) => content)
    .join('');
const bare = (text) => text.replace(/\s/g, '');
const misfits = (texts) =>
  texts.filter((text) => text.length > 4000 || !text.isWellFormed() || text.trim() === '');
const textOf = (...units) =>
  fc
    .array(
      fc.tuple(fc.constantFrom(...units), fc.oneof({ arbitrary: fc.constant(1), weight: 9 }, fc.nat(3000))),
      { maxLength: 30, size: 'max' },
    )
    .map((runs) => runs.map(([unit, count]) => unit.repeat(count)).join(''));
const anyText = textOf(...'a中😀 \n`*_~|#>[]()<\\!-=', '```\n', '&lt;', '<b>', '\n\n', '\r\n');

test.each([
  '# Title\n\n**bold**, *italic*, `code` and [a link](https://example.com)',
  '| a | b |\n| - | - |\n| 1 | 2 |',
  '1. Run:\n   ```sh\n   ##### ![x](y) *中文*\n   ```',
  '`![x](y)` and `*中文*`, 变量_名字_后缀, 甲 * 乙 * 丙, src/*中文*.ts and **中文**',
  '删除*.log和*.tmp文件',
])('what the app renders is left as it is: %j', (markdown) => {
  expect(textsOf(layOut(markdown))).toEqual([markdown]);
});

test.each([
  ['See ![the chart](https://example.com/a.png)', 'See the chart (https://example.com/a.png)'],
  ['| a |\n| - |\n| ![](a.png) |', '| a |\n| - |\n| a.png |'],
  ['Set 2*3*4 in src/__init__.py.', 'Set `2*3*4` in `src/__init__.py`.'],
  ['###### Small', '#### Small'],
  ['这是*重点*，_注意_ 和 ***很重要***', '这是重点，注意 和 **很重要**'],
])('what it lacks is rewritten: %j', (markdown, shown) => {
  expect(textsOf(layOut(markdown))).toEqual([shown]);
});

test('H5: emoji with no spaces are cut whole', () => {
  const reply = `a${'😀'.repeat(6000)}`;
  const texts = textsOf(layOut(reply));
  expect([misfits(texts), texts.length, texts.join('')]).toEqual([[], 4, reply]);
});

test('long code is reopened with its language, and a long table repeats its head', () => {
  const code = textsOf(layOut(`Here:\n\n\`\`\`ts\n${'const one = 1;\n'.repeat(400)}\`\`\`\n\nDone.`));
  expect(code).toEqual([
    expect.stringMatching(/^Here:\n\n```ts\n(const one = 1;\n)+```$/),
    expect.stringMatching(/^```ts\n(const one = 1;\n)+```\n\nDone\.$/),
  ]);
  const table = textsOf(layOut(`| a | b |\n| - | - |\n${'| 1 | 2 |\n'.repeat(500)}`));
  expect(table.map((text) => text.split('\n', 3).join())).toEqual(
    Array(2).fill('| a | b |,| - | - |,| 1 | 2 |'),
  );
  expect(table.join().match(/1/g)).toHaveLength(500);
});

test("words on a long block's opening line are kept", () => {
  const [first] = textsOf(layOut(`\`\`\`py import os\n${'pass\n'.repeat(1000)}\`\`\``));
  expect(first).toMatch(/^```py\npy import os\npass\n/);
});

test('code that fits a message is not cut, and small blocks share messages', () => {
  const code = `\`\`\`\n${'line\n'.repeat(400)}\`\`\``;
  expect(textsOf(layOut(`${'word '.repeat(600)}\n\n${code}`))[1]).toBe(code);
  expect(layOut('Step\n\n```sh\nls -l\n```\n\n'.repeat(480))).toHaveLength(3);
});

test('code stays code and prose stays prose, wherever the cuts fall', async () => {
  const prose = textOf('word ', '中', '😀', '\n', '\n\n').map((text) => `p${text.replace(/^ /gm, '')}`);
  const code = fc
    .tuple(fc.constantFrom('', '> '), textOf('x', '😀', ' ', '\n', '`', '```\n', '*中*'))
    .map(([margin, text]) => `~~~js\n${text}\n~~~`.replace(/^/gm, margin));
  await fc.assert(
    fc.property(fc.array(fc.oneof(prose, code), { maxLength: 6 }), (blocks) => {
      const markdown = blocks.join('\n\n');
      const texts = textsOf(layOut(markdown));
      expect(misfits(texts)).toEqual([]);
      for (const types of [['fence'], ['text']]) {
        expect(bare(contentOf(texts, types))).toBe(bare(contentOf([markdown], types)));
      }
    }),
  );
});

test('any text gives parts that fit and lose no letter', async () => {
  const letters = (text) => text.replace(/[^😀中]/gu, '');
  await fc.assert(
    fc.property(anyText, (markdown) => {
      const texts = textsOf(layOut(markdown));
      expect(misfits(texts)).toEqual([]);
      expect(letters(texts.join(''))).toBe(letters(markdown));
    }),
  );
});

test('settled styles become marks, and words that look like marks become code', () => {
  const content = joined(
    [
      styled('bold', plain('Allow this?')),
      styled('codeBlock', plain('echo "```"'), 'sh'),
      joined([plain('Edits __init__.py. Reply '), styled('code', plain('y 7')), plain(' or see ')]),
      styled('link', plain('the docs'), 'https://example.com/'),
    ],
    '\n',
  );
  expect(textsOf(fit(content))).toEqual([
    '**Allow this?**\n````sh\necho "```"\n````\nEdits `__init__.py.` Reply `y 7` or see \nthe docs (https://example.com/)',
  ]);
});

test('a reader of Markdown sees all of a settled text, and no mark in it', async () => {
  const piece = fc.tuple(fc.constantFrom(undefined, 'code', 'codeBlock', 'bold'), anyText);
  // A dash at the start of a line may become a bullet, which reads the same.
  const seen = (text) => bare(text).replaceAll('-', '');
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 3 }), (pieces) => {
      const content = joined(
        pieces.map(([style, text]) => (style ? styled(style, plain(text)) : plain(text))),
      );
      const texts = textsOf(fit(content));
      expect(misfits(texts)).toEqual([]);
      expect(seen(contentOf(texts, ['text', 'code_inline', 'fence']))).toBe(seen(content.text));
    }),
  );
});
