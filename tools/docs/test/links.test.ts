import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { APPS, REPOSITORY } from '@dsh-tack/testkit';
import { referencesIn } from '../src/links/references.ts';
import { staleReferences } from '../src/links/stale.ts';

const read = (path) => readFileSync(join(REPOSITORY, path), 'utf8');
const git = execa({ cwd: REPOSITORY, lines: true });
const { stdout: listed } = await git`git ls-files --cached --others --exclude-standard`;
const paths = listed.filter((path) => existsSync(join(REPOSITORY, path)));
const files = new Map(paths.map((path) => [path, path.endsWith('.md') ? read(path) : undefined]));

const staleIn = (page, text) =>
  staleReferences(
    new Map([
      ['docs/b.md', '# The `top`\n## 限制\n## Twice\n## Twice\n```\n# Comment\n```'],
      ['docs/images/c.png', undefined],
      [page, text],
    ]),
  );

test.each([
  '[a](b.md) [b](./b.md#the-top) [c](b.md#twice-1) [d](b.md#限制) [e](b.md#%E9%99%90%E5%88%B6)',
  '# Here\n[a](#here) ![b](images/c.png) [c](images) [d](https://example.com/gone)',
  '`docs/b.md`, `docs/images/` and `apps/<name>/gone.ts`, but not `[a](gone.md)`',
])('these lead somewhere: %s', (text) => {
  expect(staleIn('docs/a.md', text)).toEqual([]);
});

test.each([
  ['[a](gone.md)', 'gone.md'],
  ['[a](B.md)', 'B.md'],
  ['[a](b.md#end)', 'b.md#end'],
  ['[a](b.md#comment)', 'b.md#comment'],
  ['[a](#end)', '#end'],
  ['![a](images/gone.png)', 'images/gone.png'],
  ['[a]: gone.md', 'gone.md'],
  ['| [a](gone.md) |\n| - |', 'gone.md'],
  ['`docs/image`', 'docs/image'],
])('%j is stale', (text, target) => {
  expect(staleIn('docs/a.md', text)).toEqual([`docs/a.md:1 ${target}`]);
});

test("a package's README links to no file, since npm shows it alone", () => {
  expect(staleIn('apps/a/README.md', '# Here\n[a](#here) [b](../../docs/b.md)')).toEqual([
    'apps/a/README.md:2 ../../docs/b.md',
  ]);
});

test('CHS-AC-9: no link, anchor or path in the repository’s Markdown is stale', () => {
  expect(files.get('README.md')).toContain('](docs/');
  expect(staleReferences(files)).toEqual([]);
});

test('the README links to every page of the manual', () => {
  const linked = referencesIn(files.get('README.md')).map(({ target }) => target.split('#')[0]);
  expect(paths.filter((path) => path.startsWith('docs/') && !linked.includes(path))).toEqual([]);
});

// npm would show a README.zh.md in place of README.md.
test.each(APPS)('the Chinese README of %s has the sections and code of the English one', (app) => {
  const [english, chinese] = ['README.md', 'README-zh.md'].map((name) => read(`apps/${app}/${name}`));
  const outlineOf = (page) => page.match(/^```[^]*?^```|^#+ |^[-|] |^\d\. /gm);
  expect(outlineOf(chinese)).toEqual(outlineOf(english));
  expect([english, chinese].map((page) => page.match(/^## .*/gm).at(-1))).toEqual(['## Limits', '## 限制']);
});
