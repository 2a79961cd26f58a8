import { execFileSync } from 'node:child_process';
import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { afterTest } from '@dsh-tack/testkit';
import { runToEnd, runTool, SITE, startCompanion, startGitHub } from '../companion.ts';

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489', 'hex');
const HISTORY = Array.from(
  { length: 4000 },
  (_, index) => `- ${index + 1}: ${'fixed a thing '.repeat(3)}\n`,
).join('');
const TEXTS = {
  'docs/说明 #1?.md': '\uFEFF第一行\r\n第二行\r\n',
  'docs/100%25:a+b&c.txt': 'aGVsbG8gd29ybGQ=',
  'package.json': '[{"type":"dir","id":12345678901234567890}]',
  'index.html': '<h1>Hi</h1>',
};
const FILES = {
  ...TEXTS,
  'logo.png': PNG,
  'gbk.txt': Buffer.from('c4e3bac3', 'hex'),
  'HISTORY.md': HISTORY,
  'large.log': `${'line\n'.repeat(400_000)}the end\n`,
  'huge.bin': Buffer.alloc(17 * 1024 * 1024),
  'empty.txt': '',
  'docs/home': { link: '../index.html' },
  'docs/outside': { link: '/etc/hosts' },
  'docs/theme': { submodule: 'https://example.com/theme.git', commit: 'c'.repeat(40) },
  'docs/api/index.md': 'API',
  ...Object.fromEntries(Array.from({ length: 1200 }, (_, index) => [`many/${1000 + index}.txt`, ''])),
};

let github, host;
const read = (args) => runTool(host, 'github_get_file_contents', { ...SITE, ...args });
const gitSha = (input) =>
  execFileSync('git', ['hash-object', '--no-filters', '--stdin'], { input }).toString().trim();

beforeAll(async () => {
  github = await startGitHub({
    'acme/site': {
      defaultBranch: 'trunk',
      branches: { trunk: FILES, 'fix/a+b#2': { 'index.html': 'Fixed' } },
    },
    'acme/empty': {},
  });
  host = await startCompanion(github.apiUrl);
});
beforeEach(() => void github.requests.splice(0));

test('G5: a PNG is reported as binary, with its size and SHA', async () => {
  const { value, text } = await read({ path: 'logo.png' });
  expect(value).toEqual({ ok: true, type: 'binary', path: 'logo.png', size: PNG.length, sha: gitSha(PNG) });
  expect(text).toBe(`logo.png is binary, or text that is not UTF-8: ${PNG.length} bytes, sha ${gitSha(PNG)}`);
});

test.each(Object.entries(TEXTS))(
  'G5: %s arrives character for character, in one request',
  async (path, content) => {
    const { value, text } = await read({ path });
    expect(value).toMatchObject({ content, sha: gitSha(content) });
    expect(text).toContain(`<untrusted>\n${content}\n</untrusted>`);
    expect(github.requests).toHaveLength(1);
  },
);

test('G5: text in another encoding is not guessed at', async () => {
  expect((await read({ path: 'gbk.txt' })).value.type).toBe('binary');
});

test('a long file comes in parts that fit the budget, and only the first spends rate limit', async () => {
  const parts = await runToEnd(host, 'github_get_file_contents', { ...SITE, path: 'HISTORY.md' });
  expect(parts.map(({ value }) => value.content).join('')).toBe(HISTORY);
  expect(Math.max(...parts.map(({ text }) => text.length))).toBeLessThanOrEqual(8000);
  const next = parts[0].value.end_line + 1;
  expect(parts[0].text.split('\n').at(-1)).toBe(
    `Not shown: lines ${next}-4000. Continue with start_line=${next}, offset=0.`,
  );
  expect(github.requests.map(({ status }) => status)).toEqual([200, ...parts.slice(1).map(() => 304)]);
});

test('a file that changed is not served from the cache', async () => {
  const { git } = github.world.addRepository('acme/live', { branches: { main: { a: 'before' } } });
  await read({ repo: 'live', path: 'a' });
  git.commit('main', { files: { a: 'after' } });
  expect((await read({ repo: 'live', path: 'a' })).value.content).toBe('after');
});

test('a file over 1 MB is read at any line', async () => {
  const { value } = await read({ path: 'large.log', start_line: 400_000 });
  expect(value).toMatchObject({ content: 'line\nthe end\n', total_lines: 400_001 });
});

test('a file over the download limit gives its size and SHA', async () => {
  const { text } = await read({ path: 'huge.bin' });
  expect(text).toBe(`huge.bin is too large to read: 17825792 bytes, sha ${gitSha(FILES['huge.bin'])}`);
});

test('an empty file, links and a submodule each say what they are', async () => {
  expect((await read({ path: 'empty.txt' })).text).toContain('empty.txt is empty');
  expect((await read({ path: 'docs/home' })).text).toMatch(
    /^docs\/home \(a link to "index.html"\), lines 1-1 .*\n<untrusted>\n<h1>Hi/,
  );
  expect((await read({ path: 'docs/outside' })).text).toMatch(/symbolic link to:\n<untrusted>\n\/etc\/hosts/);
  expect((await read({ path: 'docs/theme' })).text).toMatch(
    /submodule, at commit c{40} of:\n.*\n.*theme\.git/,
  );
});

test('a blob URL whose branch has slashes is read at that branch', async () => {
  const repo = `${github.server.url}/acme/site/blob/fix/a+b%232/index.html#L1`;
  expect((await read({ repo })).value).toMatchObject({ path: 'index.html', content: 'Fixed' });
  expect((await read({ repo: repo.replace('fix', 'fox') })).text).toContain('no branch, tag or commit "fox"');
});

test('a file and a directory are read when GitHub leaves out all that it may', async () => {
  github.world.isSparse = true;
  afterTest(() => void (github.world.isSparse = false));
  expect((await read({ path: 'index.html' })).value.content).toBe('<h1>Hi</h1>');
  expect((await read({ path: 'docs/api' })).text).toContain('index.md (3 B)');
});

test('a directory lists each entry with its kind', async () => {
  expect((await read({ path: 'docs' })).text.split('\n')).toEqual([
    'Directory docs/, 6 entries',
    '<untrusted>',
    '100%25:a+b&c.txt (16 B)',
    'api/',
    'home (symlink)',
    'outside (symlink)',
    'theme (submodule)',
    '说明 #1?.md (25 B)',
    '</untrusted>',
  ]);
});

test('a listing that GitHub cut says so, and its parts hold each entry once', async () => {
  const parts = await runToEnd(host, 'github_get_file_contents', { ...SITE, path: 'many' });
  const names = parts.flatMap(({ value }) => value.entries.map(({ name }) => name));
  expect(names).toEqual(Array.from({ length: 1000 }, (_, index) => `${1000 + index}.txt`));
  expect(parts.at(-1).text).toContain('there may be others');
  expect(Math.max(...parts.map(({ text }) => text.length))).toBeLessThanOrEqual(8000);
});

test.each([
  [{ path: '/docs//api/./index.md/' }, { content: 'API' }],
  [{ owner: ' @Acme', repo: 'site.git', path: './index.html', ref: '' }, { content: '<h1>Hi</h1>' }],
  [{ path: 'index.html', ref: 'fix/a+b#2', start_line: null }, { content: 'Fixed' }],
  [
    { path: 'HISTORY.md', start_line: '2', end_line: 3 },
    { start_line: 2, end_line: 3 },
  ],
  [{ path: '/' }, { type: 'directory', path: '' }],
  [{}, { type: 'directory', path: '' }],
])('%j is understood', async (args, expected) => {
  expect((await read(args)).value).toMatchObject(expected);
});

test.each([
  [{ path: 'docs/../../../../user' }, 'without ".."'],
  [{ repo: '..' }, 'Give a name'],
  [{ owner: 'acme/vault' }, 'Give one of the two'],
  [{ revision: 'next' }, 'revision'],
  [{ start_line: 0 }, 'start_line'],
])('%j is refused before any request', async (args, words) => {
  expect(await read(args)).toMatchObject({ isError: true, text: expect.stringContaining(words) });
  expect(github.requests).toEqual([]);
});

test.each([
  [
    { path: 'index.html', ref: 'main' },
    'acme/site has no branch, tag or commit "main". Its default branch is trunk.',
  ],
  [{ path: 'Index.html' }, 'acme/site has no "Index.html" at trunk.'],
  [{ repo: 'empty' }, 'acme/empty has no commits'],
  [{ repo: 'sight' }, 'if the repository is private, the token needs access to it'],
])('a 404 for %j names what is missing', async (args, words) => {
  expect((await read(args)).value).toEqual({
    ok: false,
    status: 404,
    message: expect.stringContaining(words),
  });
});
