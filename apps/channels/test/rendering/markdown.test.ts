import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { renderMarkdown } from '../../src/rendering/markdown.ts';

function shown(markdown) {
  const { text, spans } = renderMarkdown(markdown);
  return [
    text,
    ...spans.map(({ style, start, end, detail }) => [style, text.slice(start, end), detail ?? []].flat()),
  ];
}

test.each([
  ['# Title\n\nA *b* ~~c~~', ['Title\n\nA b c', ['bold', 'Title'], ['italic', 'b'], ['strikethrough', 'c']]],
  ['😀 **`x`**', ['😀 x', ['bold', 'x'], ['code', 'x']]],
  [
    '```ts title="a"\nif (a < b) {\n\n}\n```',
    ['if (a < b) {\n\n}', ['codeBlock', 'if (a < b) {\n\n}', 'ts']],
  ],
  ['```\nnever closed', ['never closed', ['codeBlock', 'never closed']]],
  ['> a\n>> b', ['a\n\nb', ['quote', 'a\n\nb']]],
  ['3. a\n3. b\n   - c\n   - [x] d', ['3. a\n4. b\n    • c\n    • [x] d']],
  ['one\r\ntwo', ['one\ntwo']],
  ['[docs](https://example.com/a_b)', ['docs', ['link', 'docs', 'https://example.com/a_b']]],
  ['[file](源/a.ts) [app](http://localhost:3000)', ['file (源/a.ts) app (http://localhost:3000)']],
  ['[you](tg://user?id=1)', ['you (tg://user?id=1)']],
  ['![](a.png) <https://example.com>', ['a.png https://example.com']],
  ['Use Map<K, V>, <b>x</b>, snake_case_name, 2 * 3 * 4 and ~5 to ~6', null],
  ['See [1].\n\n[1]: https://example.com\n[^2]: note', null],
  ['#', null],
  ['Edit __init__.py, then 2*3*4 and 2**3 + 4**5', null],
  ['src/**/*.ts and lib/**/*.js', null],
  [
    '**a**/**b** 很**重要**的 __c d__',
    ['a/b 很重要的 c d', ['bold', 'a'], ['bold', 'b'], ['bold', '重要'], ['bold', 'c d']],
  ],
  ['3. a\n7. b\n2024. c', null],
  [
    '**注意：**请先备份。这是**「重要」**的事。',
    ['注意：请先备份。这是「重要」的事。', ['bold', '注意：'], ['bold', '「重要」']],
  ],
  [
    'API**密钥**和**`x`**を**(必須)**に',
    ['API密钥和xを(必須)に', ['bold', '密钥'], ['bold', 'x'], ['code', 'x'], ['bold', '(必須)']],
  ],
  ['删除*.log和*.tmp，算2*3和4*5', null],
  ['Delete *.log and build/*.tmp', null],
  ['Match *_test.go in pkg/*', null],
  ['Open https://a.io/x/_y_/z or src/_private_/a.ts', null],
])('%j', (markdown, expected) => {
  expect(shown(markdown)).toEqual(expected ?? [markdown]);
});

test.each([
  String.raw`Open C:\Users\me\.config\_old\(1)\ now`,
  String.raw`C:\.cache, D:\_build, %APPDATA%\_x, .\_y, src\.env and \\server\share\$admin`,
  String.raw`C:\Program Files\_old`,
  String.raw`C:\a\*.txt and C:\b\*.log, C:\a\**\*.ts and C:\b\**\*.js`,
  String.raw`Match ^\d+\.\d+$ or \[\w+\](x) or /\.tsx?$/ or ^\*+ or .*\.js.* or a\.b`,
  String.raw`\\nas\_share, node_modules\@types\_x, s/\//\\/g, (\.|\*), and grep 'a\|b'`,
  String.raw`Say \"hi\" with \(x\)`,
  'cd C:\\dir\\\nmake \\\nall',
])('a backslash that was meant stays: %s', (text) => {
  expect(shown(text)).toEqual([text]);
});

test.each([
  [
    String.raw`\*not bold\* snake\_case \[1\] \$5 C:\\Users\\me`,
    [String.raw`*not bold* snake_case [1] $5 C:\Users\me`],
  ],
  ['1\\. one\n\\- two\\\n\\# three', ['1. one\n- two\n# three']],
  ['|a|\n|-|\n|`^(b\\|c)$`|', ['a\n-------\n^(b|c)$', ['codeBlock', 'a\n-------\n^(b|c)$']]],
  [
    String.raw`**1\. a\_b.** [\[2\]](https://a.io/)`,
    ['1. a_b. [2]', ['bold', '1. a_b.'], ['link', '[2]', 'https://a.io/']],
  ],
  ['**C:\\dir\\** next', ['C:\\dir\\ next', ['bold', 'C:\\dir\\']]],
  [String.raw`[it](C:\me\.rc)`, [String.raw`it (C:\me\.rc)`]],
  [String.raw`[it](https://a.io/b\(c\))`, ['it', ['link', 'it', 'https://a.io/b(c)']]],
  ['`C:\\dir\\` and `\\.`', ['C:\\dir\\ and \\.', ['code', 'C:\\dir\\'], ['code', '\\.']]],
])('escapes and marks still work beside backslashes: %s', (markdown, expected) => {
  expect(shown(markdown)).toEqual(expected);
});

test('code keeps every backslash, whatever stands around it', async () => {
  const unit = fc.constantFrom(...'\\ \\ C: d . * ** _ ( $ ^ 1'.split(' '), ' ', '\n');
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 20, size: 'max' }), (code) => {
      expect(renderMarkdown(`\`\`\`\nx${code}\n\`\`\``).text).toBe(`x${code}`);
    }),
    { numRuns: 1000 },
  );
});

test('a table lines up, wide characters and empty cells included, and keeps its addresses', () => {
  const table = '| | Name |\n|-|-|\n| 中文 | [a](https://a.io/) |\n| x | |';
  expect(renderMarkdown(table).text.split('\n')).toEqual([
    '     | Name',
    '-----+------------------',
    '中文 | a (https://a.io/)',
    'x    |',
  ]);
});

test('a row with more cells than the header loses none', () => {
  const table = '| Type | Use |\n|-|-|\n| `a | b` | either |';
  expect(shown(`Types:\r\n\r\n${table}\n\nDone`)).toEqual([
    `Types:\n\n${table}\n\nDone`,
    ['codeBlock', table],
  ]);
  expect(renderMarkdown('> a | b\n> -|-\n> | c \\| d | e |').text).toBe('a     | b\n------+--\nc | d | e');
});

test.each(['>', '- ', '*', '[', '[a](', '*a ', '`a``', '\\', '\\.'])(
  'pages of %j lose none of the words after them',
  (marker) => {
    expect(renderMarkdown(`${marker.repeat(20_000)}word${marker.repeat(20_000)}`).text).toContain('word');
  },
);

test('any input gives well-formed text, with its spans in order and inside it', async () => {
  const piece = fc.constantFrom(
    ...'* ** _ ` ``` ~~ > # - 1. | [ ]( ) https://a.io word 😀 \ud83d'.split(' '),
    ' ',
    '\n',
  );
  await fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 60, size: 'max' }), (markdown) => {
      const { text, spans } = renderMarkdown(markdown);
      expect(text.isWellFormed()).toBe(true);
      expect(text.trim() === '').toBe(markdown.trim() === '');
      expect(spans.filter(({ start, end }) => start < 0 || start >= end || end > text.length)).toEqual([]);
      expect(spans).toEqual(spans.toSorted((left, right) => left.start - right.start));
    }),
    { numRuns: 1000 },
  );
});
