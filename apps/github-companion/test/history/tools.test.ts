import { hash } from 'node:crypto';
import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { afterTest } from '@dsh-tack/testkit';
import { runToEnd, runTool, SITE, startCompanion, startGitHub, useSettings, useToken } from '../companion.ts';

const DAY = 86_400_000;
const START = Date.UTC(2026, 2, 1, 12);
const README = { main: { 'README.md': 'Hello\n' } };
const manyFiles = (count, text = (index) => `${index}\n`) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`f/${String(index).padStart(4, '0')}.txt`, text(index)]),
  );

let github, host, git;
const list = (args) => runTool(host, 'github_list_commits', { ...SITE, ...args });
const get = (args) => runTool(host, 'github_get_commit', { ...SITE, ...args });
const getAll = (args) => runToEnd(host, 'github_get_commit', { ...SITE, ...args });
const short = (ref) => git.resolve(ref).sha.slice(0, 7);

beforeAll(async () => {
  github = await startGitHub({
    'acme/site': { branches: README, protectedBranches: { main: {} } },
    'acme/empty': {},
  });
  ({ git } = github.world.repository('acme/site'));
  git.commit('main', {
    files: { 'src/a.ts': 'one\n' },
    message: 'Add a\n\nWhy <b>.',
    author: 'ada',
    time: START,
  });
  git.commit(
    'fix/cart',
    { files: { 'src/a.ts': 'two\n' }, message: 'Fix a', author: null, time: START + DAY },
    'main',
  );
  git.commit('main', { files: { 'b.ts': 'b\n' }, message: 'Add b', time: START + 2 * DAY });
  git.refs.set('tags/v1', git.resolve('main').sha);
  const fork = github.world.addRepository('ada/site', { parent: 'acme/site' });
  fork.git.commit('idea', { files: { 'idea.md': 'x\n' } }, 'main');
  host = await startCompanion(github.apiUrl);
});
beforeEach(() => {
  github.requests.length = 0;
  const refs = new Map(git.refs);
  afterTest(() => {
    git.refs.clear();
    refs.forEach((sha, name) => git.refs.set(name, sha));
  });
});

test.each([
  [{}, ['Add b', 'Add a', 'Start main']],
  [{ ref: 'fix/cart', path: '/src/' }, ['Fix a', 'Add a']],
  [{ author: '@ada' }, ['Add a']],
  [{ author: '@me', since: '2026-03-01' }, ['Add b']],
  [{ since: '2026-03-01', until: '2026-03-01' }, ['Add a']],
  [{ until: '2026-03-01T13:00+02:00' }, ['Start main']],
  [{ repo: 'https://github.com/acme/site/blob/fix/cart/src/a.ts' }, ['Fix a', 'Add a']],
])('the commits for %j', async (args, subjects) => {
  expect((await list(args)).value.items.map(({ subject }) => subject)).toEqual(subjects);
});

test('G7: an empty repository has an empty list, and says why', async () => {
  const { value, text } = await list({ repo: 'empty' });
  expect(value).toMatchObject({ ok: true, items: [] });
  expect(text).toBe('Commits of acme/empty: none\nThe repository has no commits.');
  expect((await get({ repo: 'empty' })).text).toBe('Failed (409): acme/empty has no commits yet.');
});

test.each([
  'fix(checkout): keep the basket when the payment provider redirects back after a timeout',
  '修复结账流程：支付平台超时后跳转回来时保留购物车中的商品，并且补充相应的回归测试和使用文档',
])('G8: 30 signed commits with long messages take under 1,000 tokens: %s', async (subject) => {
  for (let index = 0; index < 40; index += 1) {
    const message = `${subject}\n\n${'A long explanation. '.repeat(200)}`;
    git.commit('long', { message, author: 'maria-kowalska', time: START + (3 + index) * DAY }, 'main');
  }
  const results = await runToEnd(host, 'github_list_commits', { ...SITE, ref: 'long' });
  expect(results.map(({ value }) => value.items.length)).toEqual([30, 13]);
  expect(encode(results[0].text).length).toBeLessThanOrEqual(1000);
});

test('a wrong ref gives the default branch, and a wrong repository is not blamed on the ref', async () => {
  for (const result of [
    await list({ ref: 'master' }),
    await get({ ref: 'master' }),
    await get({ ref: 'main', base: 'master' }),
  ])
    expect(result.text).toBe(
      'Failed (404): acme/site has no branch, tag or commit "master". Its default branch is main.',
    );
  expect((await get({ repo: 'absent', ref: 'main' })).text).toContain('Check the spelling');
});

test('a commit is read anonymously in one request, by its URL', async () => {
  await useToken(host, undefined);
  const { sha, parents } = git.objects.history(git.resolve('main'))[1];
  expect((await get({ repo: `https://github.com/acme/site/commit/${sha}` })).text).toBe(
    [
      `Commit ${sha} of acme/site, by ada, 2026-03-01T12:00:00Z, verified, +1 -0, parent: ${parents[0].slice(0, 7)}`,
      '<untrusted>\nAdd a\n\nWhy <b>.\n</untrusted>',
      '1 file:\n<untrusted>\nFile added src/a.ts +1\n@@ -0,0 +1,1 @@\n+one\n</untrusted>',
    ].join('\n'),
  );
  expect(github.requests).toHaveLength(1);
});

test('a comparison gives both distances, the commits and the patches', async () => {
  const { value, text } = await get({ repo: 'https://github.com/acme/site/compare/main...fix/cart' });
  expect(value).toMatchObject({
    status: 'diverged',
    ahead_by: 1,
    behind_by: 1,
    files: [{ path: 'src/a.ts' }],
  });
  expect(text).toContain('fix/cart is 1 commit ahead of main and 1 behind.');
  expect(text).toContain(`${short('fix/cart')} 2026-03-02 unknown: Fix a`);
  expect(text).toContain('-one\n+two');
  git.commit('pages', { files: { 'index.html': '' } });
  expect((await get({ base: 'main', ref: 'pages' })).text).toContain('share no history');
});

test('G11: a fork is compared only when the allowlist covers it', async () => {
  const args = { base: 'main', ref: 'ada:idea' };
  expect((await get(args)).value.files).toMatchObject([{ path: 'idea.md' }]);
  await useSettings(host, { allowedRepositories: ['acme/site'] });
  github.requests.length = 0;
  expect((await get(args)).value.code).toBe('repository_not_allowed');
  expect(github.requests).toEqual([]);
});

test('G8: a large commit fits the budget, and continuing reaches every line once though the branch moves', async () => {
  const big = Array.from({ length: 600 }, (_, index) => `${hash('sha1', String(index))}\n`).join('');
  const files = manyFiles(130, (index) => (index === 3 ? big : `${index}\n`));
  const message = `Import\n\n${'Some words.\n'.repeat(1000)}`;
  const { sha } = git.commit('big', { files, message }, 'main');
  const first = await get({ ref: 'big' });
  git.commit('big', { files: { 'later.txt': '' } });
  const results = [first, ...(await getAll({ ref: 'big', ...first.value.more.next }))];

  expect(Math.max(...results.map(({ text }) => text.length))).toBeLessThanOrEqual(8000);
  const added = results.flatMap(({ text }) => text.match(/(?<=^\+).*\n/gm));
  expect(added.join('')).toBe(Object.values(files).join(''));
  expect(first.text).toContain('view="log" gives all');
  expect((await getAll({ ref: sha, view: 'log' })).map(({ value }) => value.text).join('')).toBe(message);
  expect((await get({ ref: sha, path: 'f/0120.txt' })).value.files).toMatchObject([{ path: 'f/0120.txt' }]);
  expect((await get({ ref: sha, path: 'F' })).text).toContain('Nothing changes at "F"');
});

test("a comparison tells GitHub's cap on files, and lists commits past the cap on those", async () => {
  for (let index = 0; index < 259; index += 1)
    git.commit('far', { message: `Step ${index}`, time: START + 3 * DAY + index * 1000 }, 'main');
  git.commit('far', { files: manyFiles(310), message: 'Last' });
  await useSettings(host, { maxResultChars: 2000, maxPerPage: 100 });
  const results = await getAll({ base: 'main', ref: 'far', view: 'files' });
  expect(Math.max(...results.map(({ text }) => text.length))).toBeLessThanOrEqual(2000);
  expect(results.flatMap(({ value }) => value.files)).toHaveLength(300);
  expect(results[0].text).toMatch(/260 commits ahead.*\n<untrusted>\n.* Last\n[^]*view="log"/);
  expect(results.at(-1).text).toContain('only the first 300 files');
  expect((await get({ base: 'main', ref: 'far', path: 'f/0305.txt' })).text).toContain(
    'only the first 300 files',
  );

  const log = await getAll({ base: 'main', ref: 'far', view: 'log' });
  const shas = log.flatMap(({ value }) => value.items.map(({ sha }) => sha));
  expect([shas.length, new Set(shas).size]).toEqual([260, 260]);
});

test('branches and tags are listed to their end', async () => {
  const branches = await runToEnd(host, 'github_list_branches', { ...SITE, per_page: 1 });
  expect(branches.map(({ value }) => value.items[0].name)).toEqual(['fix/cart', 'main']);
  expect(branches[0].text).toContain('The default branch is main.');
  expect(branches[1].text).toContain(`main ${short('main')} protected`);
  expect((await runTool(host, 'github_list_tags', SITE)).text).toBe(
    `Tags of acme/site: 1\n<untrusted>\nv1 ${short('v1')}\n</untrusted>`,
  );
});

test('the sparsest replies still read well', async () => {
  github.world.isSparse = true;
  afterTest(() => void (github.world.isSparse = false));
  const results = [
    ...[await list({}), await get({}), await get({ base: 'main', ref: 'fix/cart' })],
    ...[await runTool(host, 'github_list_branches', SITE), await runTool(host, 'github_list_tags', SITE)],
  ];
  for (const { value, text } of results) {
    expect(value.ok).toBe(true);
    expect(text).not.toMatch(/undefined|null|NaN/);
  }
});

test.each([
  [450, /_(list_(commits|branches|tags)|get_commit)$/, 4],
  [520, /_((fork|create|clone)_repository|sync_fork|delete_branch)$/, 5],
])('%i tokens describe the tools %s', async (limit, names, count) => {
  await useSettings(host, { enableGitDataTools: true, enableRepoCreation: true, enableCloneTools: true });
  const sizes = (await host.evaluate((ctx) => ctx.tools.schemas()))
    .filter(({ name }) => names.test(name))
    .map(
      ({ name, description, parameters }) =>
        encode(JSON.stringify({ name, description, inputSchema: parameters })).length,
    );
  expect(sizes).toHaveLength(count);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(limit);
});
