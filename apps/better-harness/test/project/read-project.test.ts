import { existsSync } from 'node:fs';
import { utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { readProject, readSetUp } from '../../src/project/read-project.ts';
import { folderWith } from '../findings/sessions.ts';

const ALWAYS = { since: null, until: null };
const scripts = (entries) => JSON.stringify({ scripts: entries });

async function repository(files) {
  const folder = await folderWith(files);
  const git = (args, env) =>
    execa('git', ['-c', 'user.name=dev', '-c', 'user.email=dev@example.com', ...args], { cwd: folder, env });
  await git(['init']);
  const commit = async (date) => {
    await git(['add', '.']);
    await git(['commit', '-m', 'PRIVATE'], { GIT_COMMITTER_DATE: date });
  };
  return { folder, git, commit };
}

test.each([
  [
    {
      'package.json': `\uFEFF${scripts({ build: 'x', 'test:unit': 'x', 'test:watch': 'x', test: 'x', dev: 'x' })}`,
      'pnpm-lock.yaml': '',
    },
    ['pnpm test', 'pnpm run test:unit', 'pnpm run build'],
  ],
  [{ 'package.json': scripts({ test: 'echo "Error: no test specified" && exit 1' }) }, []],
  [{ 'package.json': scripts({ test: 'x', 'lint:`x`': 'x' }), 'bun.lock': '' }, ['bun run test']],
  [{ 'package.json': '{ broken' }, []],
  [{ Makefile: '.PHONY: test\r\nbuild := 1\r\nlint test: a\r\n\techo a: b\r\n' }, ['make test', 'make lint']],
  [{ justfile: 'build := "x"\n@test *args:\n  x\n' }, ['just test']],
  [{ 'deno.json': '{"tasks":{"test":"x"}}' }, ['deno task test']],
  [{ 'deno.jsonc': '{ // Ours\n"tasks":{"lint":"x",}}' }, ['deno task lint']],
  [{ 'Cargo.toml': '' }, ['cargo test', 'cargo clippy', 'cargo build']],
  [{ 'go.mod': '' }, ['go test ./...', 'go vet ./...', 'go build ./...']],
  [
    { 'pyproject.toml': '[tool.pytest.ini_options]\n[tool.ruff]', 'pytest.ini': '' },
    ['pytest', 'ruff check'],
  ],
  [{ 'build.gradle.kts': '', gradlew: '' }, ['./gradlew test', './gradlew build']],
  [{ 'Shop.sln': '' }, ['dotnet test', 'dotnet build']],
])('project %# offers its checks', async (files, commands) => {
  expect(readSetUp(await folderWith(files)).checks.map(({ command }) => command)).toEqual(commands);
});

test('CI is read for the checks that it runs, not those that it names', async () => {
  const folder = await folderWith({
    '.github/workflows/ci.yml':
      'steps:\n  - name: npm run build\n  # npm run lint\n  - run: |\n      npm ci\n      npm test\n',
    '.gitlab-ci.yml': 'job:\n  script:\n    - "cargo clippy"\n',
  });
  expect(readSetUp(folder).ci).toEqual([
    { path: '.github/workflows/ci.yml', runs: ['test'] },
    { path: '.gitlab-ci.yml', runs: ['lint'] },
  ]);
});

test('an empty or missing workspace is no error', async () => {
  const folder = await folderWith({});
  for (const workspace of [folder, join(folder, 'gone')]) {
    expect(await readProject(workspace, ALWAYS)).toMatchObject({
      checks: [],
      history: { unavailable: 'no-repository' },
    });
  }
});

test('a repository with no commit has an empty history and a diff', async () => {
  const { folder, git } = await repository({ a: '1\n', b: '' });
  await git(['add', 'a']);
  expect((await readProject(folder, ALWAYS)).history).toMatchObject({
    commits: [],
    diff: { files: 1, added: 1, untracked: 1 },
  });
});

test('history keeps to the window and the subfolder, and holds no message or author', async () => {
  const { folder, commit } = await repository({ 'api/commit 店.ts': '1\n', 'api/b.png': '\0', other: '1\n' });
  await commit('2027-01-01T00:00:00Z');
  await writeFile(join(folder, 'api/commit 店.ts'), '2\n3\n');
  await commit('2027-01-02T00:00:00Z');
  await writeFile(join(folder, 'api/commit 店.ts'), '2\n');
  await writeFile(join(folder, 'other'), '');

  const { history } = await readProject(join(folder, 'api'), ALWAYS);
  expect(history).toMatchObject({
    commits: [
      { files: 1, added: 2, deleted: 1 },
      { files: 2, added: 1 },
    ],
    churn: [
      { path: 'commit 店.ts', commits: 2 },
      { path: 'b.png', commits: 1 },
    ],
    diff: { files: 1, added: 0, deleted: 1, untracked: 0 },
  });
  expect(JSON.stringify(history)).not.toMatch(/PRIVATE|example/);
  const day = { since: Date.parse('2027-01-01'), until: Date.parse('2027-01-02') };
  expect((await readProject(folder, day)).history.commits).toMatchObject([{ at: day.since }]);
});

test("the repository's own filters, monitor and diff drivers are not run", async () => {
  const { folder, git, commit } = await repository({
    a: '1\n',
    b: '1\n',
    '.gitattributes': '* filter=own diff=own\n',
  });
  await commit('2027-01-01T00:00:00Z');
  const mark = join(folder, '.git/ran');
  for (const key of ['filter.own.clean', 'core.fsmonitor', 'diff.own.textconv', 'diff.external']) {
    await git(['config', key, `touch ${mark}; true`]);
  }
  await git(['config', 'filter.own.required', 'true']);
  await writeFile(join(folder, 'a'), '2\n');
  await utimes(join(folder, 'b'), 1, 1);

  expect((await readProject(folder, ALWAYS)).history.diff).toMatchObject({ files: 1, added: 1 });
  expect(existsSync(mark)).toBe(false);
  await git(['status']);
  expect(existsSync(mark)).toBe(true);
});
