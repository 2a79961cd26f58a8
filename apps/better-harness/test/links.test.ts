import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { REPOSITORY } from '@dsh-tack/testkit';
import { mentionsIn } from '../src/assets/formats/markdown.ts';
import { projectWith } from './assets/project.ts';

/** As GitHub makes them from headings. */
function anchorsOf(file) {
  const prose = readFileSync(file, 'utf8').replace(/^```[^]*?^```/gm, '');
  return [...prose.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function staleLinksIn(root, page) {
  const file = join(root, page);
  return mentionsIn(readFileSync(file, 'utf8'))
    .filter(({ kind, text }) => kind === 'link' && !/^[a-z]+:/.test(text))
    .filter(({ text }) => {
      const [path, anchor] = decodeURI(text).split('#');
      const target = path === '' ? file : join(path.startsWith('/') ? root : dirname(file), path);
      return !existsSync(target) || (anchor && target.endsWith('.md') && !anchorsOf(target).includes(anchor));
    })
    .map(({ line, text }) => `${page}:${line} ${text}`);
}

test('a link to a missing file or heading is stale', async () => {
  const { workspace } = await projectWith({ 'a.md': '# The `top`\n[a](#the-top) [b](b.md)\n[c](a.md#end)' });
  expect(staleLinksIn(workspace, 'a.md')).toEqual(['a.md:2 b.md', 'a.md:3 a.md#end']);
});

test('CHS-AC-9: no Markdown link in the repository is stale', async () => {
  const { stdout: pages } = await execa('git', ['ls-files', '*.md'], { cwd: REPOSITORY, lines: true });
  expect(pages).toContain('README.md');
  expect(pages.flatMap((page) => staleLinksIn(REPOSITORY, page))).toEqual([]);
});
