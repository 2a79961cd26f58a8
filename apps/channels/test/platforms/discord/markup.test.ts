import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { fit, markUp } from '../../../src/platforms/discord/markup.ts';
import { renderMarkdown } from '../../../src/rendering/markdown.ts';
import { plain } from '../../../src/rendering/rich-text.ts';

const written = (markdown) => fit(renderMarkdown(markdown)).map(markUp);
const bare = (text) => text.replace(/[\s\u200b]/g, '');

const PIECES = [
  '*',
  '**',
  '_',
  '~~',
  '||',
  '`',
  '```',
  '\\',
  '\n',
  '\n\n',
  ' ',
  '> ',
  '# ',
  '- ',
  '1. ',
  '😀',
  '字',
];
const MORE = [
  'word',
  '[a](https://example.test/a_(b))',
  'https://example.test/a_b',
  '<@1>',
  ':smile:',
  '| a |\n|-|\n',
];
const texts = fc
  .array(fc.tuple(fc.constantFrom(...PIECES, ...MORE), fc.constantFrom(1, 1, 1, 1, 1, 2, 300)), {
    maxLength: 60,
    size: 'max',
  })
  .map((pieces) => pieces.map(([piece, times]) => piece.repeat(times)).join(''));

test.each([
  ['**bold** and *it* and ~~no~~', '**bold** and *it* and ~~no~~'],
  ['## Use `a*b` now', '**Use** `a*b` **now**'],
  ['**a *b***', '**a** ***b***'],
  ['**a**_b_', '**a**\u200b*b*'],
  ['``a ` b``', '`` a ` b ``'],
  ['> one\n>\n> two\n\nafter', '> one\n> \n> two\n\nafter'],
  ['````md\n```js\n````', '```md\n``\u200b`js\n```'],
  ['| a | b |\n|-|-|\n| 1 | 22 |', '```\na | b\n--+---\n1 | 22\n```'],
  ['[docs](https://example.test/a_(b))', '[docs](<https://example.test/a_%28b%29>)'],
  ['[bank.test](https://example.test/)', 'bank.test (<https://example.test/>)'],
  [
    'See https://example.test/a_b_(c), (https://example.test/d).',
    'See <https://example.test/a_b_(c)>, (<https://example.test/d>).',
  ],
  ['3. three\n7. seven', '3\\. three\n7\\. seven'],
  ['At 12:30:45, a < b - c.', 'At 12:30:45, a < b - c.'],
])('%j is written in the marks of Discord', (markdown, expected) => {
  expect(written(markdown)).toEqual([expected]);
});

test('a plain notice stays literal', () => {
  expect(markUp(plain('# a *b* ||c|| [d](e) <@1> <t:1> :smile:\n> f\n-# g \\'))).toBe(
    '\\# a \\*b\\* \\|\\|c\\|\\| \\[d](e) \\<@1> \\<t:1> \\:smile:\n\\> f\n\\-# g \\\\',
  );
});

test('H5: a letter and 6,000 emoji make whole parts within the limit, which join to the reply', () => {
  const reply = `a${'😀'.repeat(6000)}`;
  const parts = written(reply);
  expect(parts.filter((part) => part.length > 2000 || !part.isWellFormed())).toEqual([]);
  expect(parts.join('')).toBe(reply);
});

test('a long code block is closed and reopened in each part, between its lines', () => {
  const lines = Array.from({ length: 500 }, (_, at) => `  call(${at}, "*");`);
  const parts = written(`\`\`\`js\n${lines.join('\n')}\n\`\`\``);
  expect(parts.flatMap((part) => /^```js\n([^]*)\n```$/.exec(part)[1].split('\n'))).toEqual(lines);
  expect(parts).toHaveLength(5);
});

test('an address longer than a message is kept whole across parts', () => {
  const query = 'q'.repeat(5000);
  expect(written(`[here](https://example.test/${query})`).join('').replaceAll('>', '')).toContain(query);
});

test('any answer fits after escaping, in parts that are not empty and lose nothing', async () => {
  await fc.assert(
    fc.property(texts, (markdown) => {
      const whole = renderMarkdown(markdown);
      const parts = fit(whole);
      expect(parts.map(markUp).filter((part) => part.length > 2000 || part.trim() === '')).toEqual([]);
      expect(parts.every(({ text }) => text.isWellFormed())).toBe(true);
      expect(bare(parts.map(({ text }) => text).join(''))).toBe(bare(whole.text));
    }),
  );
});

test('any plain text reads back as it was, with no live mark', async () => {
  const token = /\\([^\w\s]|_)|<(https?:[^\s>]+)>/g;
  await fc.assert(
    fc.property(texts, (text) => {
      const parts = fit(plain(text)).map(markUp);
      expect(bare(parts.map((part) => part.replace(token, '$1$2')).join(''))).toBe(bare(text));
      for (const part of parts)
        expect(part.replace(token, 'x')).not.toMatch(/[*_~|`[\\]|<@|^\s*(?:[#>-]|\d+\. )/m);
    }),
  );
});
