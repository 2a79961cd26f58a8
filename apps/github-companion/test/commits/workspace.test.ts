import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeEach, expect, jest, test } from '@jest/globals';
import { afterTest } from '@dsh-tack/testkit';
import { WorkspaceReader } from '../../src/commits/workspace/read-files.ts';
import { hasSecretName, hasSecretText } from '../../src/commits/workspace/secrets.ts';

const KEY = `${'-'.repeat(5)}BEGIN PRIVATE KEY-----\n${'A'.repeat(64)}\n`;

let cwd;

function write(files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
}

async function read(from, path = '') {
  const reader = new WorkspaceReader({ session: { header: { cwd } }, signal: new AbortController().signal });
  const paths = (await reader.read(from, { path })).map((wish) => wish.path);
  return { paths, skipped: Object.fromEntries(reader.skipped.map((each) => [each.path, each.reason])) };
}

beforeEach(() => {
  const root = mkdtempSync(join(tmpdir(), 'workspace-'));
  afterTest(() => rmSync(root, { recursive: true }));
  cwd = join(root, 'work');
  write({ 'a.txt': 'a' });
});

test('a folder gives the files that git would add', async () => {
  execFileSync('git', ['init', '-q'], { cwd });
  write({
    '.gitignore': '\uFEFF*.log\r\n/build/\r\n',
    '.git/info/exclude': 'notes.txt',
    'src/.gitignore': '!keep.log\n/local',
    ...Object.fromEntries(
      'notes.txt x.log build/a src/build/a src/keep.log src/drop.log src/local src/in/local ...'
        .split(' ')
        .map((path) => [path, '']),
    ),
  });
  const byGit = execFileSync('git', ['ls-files', '--others', '--exclude-standard'], {
    cwd,
    encoding: 'utf8',
  });
  expect((await read('.')).paths.sort()).toEqual(byGit.trim().split('\n').sort());
  expect((await read('src', 'lib')).paths).toEqual([
    'lib/.gitignore',
    'lib/build/a',
    'lib/in/local',
    'lib/keep.log',
  ]);
});

test('whatever is skipped is named with its reason', async () => {
  write({
    '.git/HEAD': '',
    '.gitignore': 'dist',
    'dist/a': '',
    '.env': '',
    'tls.pem': KEY,
    'clone/.git': '',
  });
  symlinkSync('a.txt', join(cwd, 'link'));
  expect(await read(cwd)).toEqual({
    paths: ['.gitignore', 'a.txt'],
    skipped: {
      '.env': 'looks secret',
      '.git/': "git's own data",
      'clone/': 'another repository',
      'dist/': 'ignored by git',
      link: 'a link',
      'tls.pem': 'looks secret',
    },
  });
});

test('a repository around the workspace rules it, unless it ignores all of it', async () => {
  write({ '../.git/HEAD': '', '../.gitignore': '*.log', 'x.log': '' });
  expect((await read('.')).paths).toEqual(['a.txt']);
  write({ '../.gitignore': '*' });
  expect((await read('.')).paths).toEqual(['a.txt', 'x.log']);
});

test('a file that holds an access token is skipped, whatever its name', async () => {
  write({
    'hosts.yml': `oauth_token: gho_${'aB3'.repeat(12)}`,
    'deploy.sh': `TOKEN=github_pat_${'aB3'.repeat(7)}x_${'c'.repeat(59)}`,
    'chat.py': `client = OpenAI(api_key="sk-${'0f'.repeat(16)}")`,
    'README.md': `Set ghp_${'x'.repeat(36)} or sk-${'0'.repeat(32)}; see task-${'0f'.repeat(16)}`,
  });
  expect((await read('.')).paths).toEqual(['README.md', 'a.txt']);
});

test("what the user's git ignores everywhere is skipped, unless the project wants it", async () => {
  write({
    '../config/git/ignore': '*.local.json',
    '.gitignore': '!b.*',
    'a.local.json': '',
    'b.local.json': '',
  });
  const env = jest.replaceProperty(process, 'env', { XDG_CONFIG_HOME: join(cwd, '../config') });
  afterTest(() => env.restore());
  expect((await read('.')).skipped).toEqual({ 'a.local.json': 'ignored by git' });
});

test('a clone that is named has only its own rules', async () => {
  write({ '.gitignore': 'clone\n*.md', 'clone/.git/HEAD': '', 'clone/README.md': '' });
  expect((await read('clone')).paths).toEqual(['README.md']);
  expect((await read('clone/README.md', 'README.md')).paths).toEqual(['README.md']);
});

test.each([
  ['../outside.txt', 'The workspace has no'],
  ['../work-other/a', 'The workspace has no'],
  ['out/outside.txt', 'The workspace has no'],
  ['absent', 'The workspace has no'],
  ['.env', 'looks secret'],
  ['innocent', 'looks secret'],
  ['.env.local', 'looks secret'],
  ['tls.pem', 'looks secret'],
  ['.git/config', "git's own data"],
  ['dist/a', 'ignored by git'],
  ['hollow', 'holds no file'],
  ['large', '20 MB'],
])('%s is refused', async (from, words) => {
  write({ '../outside.txt': '', '../work-other/a': '', '.env': '', 'tls.pem': KEY, '.git/config': '' });
  write({ '.gitignore': 'dist/', 'dist/a': '', 'hollow/.env': '', large: '' });
  truncateSync(join(cwd, 'large'), 21 * 1024 * 1024);
  for (const [name, target] of Object.entries({ out: '..', innocent: '.env', '.env.local': 'a.txt' }))
    symlinkSync(target, join(cwd, name));
  await expect(read(from, 'copy')).rejects.toThrow(words);
});

test('secrets are told from their look-alikes', () => {
  const secret = [
    '.env',
    'api/.env.production',
    'prod.env',
    'id_ed25519',
    '.aws/config',
    'a.P12',
    'secrets.yaml',
  ];
  const harmless = ['.env.example', 'env.ts', 'id_rsa.pub', 'ca.pem', 'secrets.ts', '.environment', 'key.go'];
  expect([...secret, ...harmless].filter(hasSecretName)).toEqual(secret);
  const texts = [JSON.stringify({ key: KEY }), `//r/:_authToken=npm_${'a'.repeat(36)}`];
  const mentions = [KEY.split('\n')[0], '//r/:_authToken=${NPM_TOKEN}'];
  expect([...texts, ...mentions].filter((text) => hasSecretText(Buffer.from(text)))).toEqual(texts);
});

test('neither a folder named .gitignore nor megabytes of padding stop the reading', async () => {
  write({ '.gitignore/a': KEY.split('\n')[0] + ' '.repeat(19_000_000) });
  expect((await read('.')).paths).toEqual(['.gitignore/a', 'a.txt']);
});
