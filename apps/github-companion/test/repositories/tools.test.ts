import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { afterTest } from '@dsh-tack/testkit';
import {
  OUTSIDER_TOKEN,
  runToEnd,
  runTool,
  SITE,
  startCompanion,
  startGitHub,
  useSettings,
  useToken,
} from '../companion.ts';

const NOW = Date.UTC(2026, 0, 20);
const CODE = { branches: { main: { 'a.txt': 'a' } } };
const CROWD = Array.from({ length: 70 }, (_, index) => `crowd/project-${index}`);

let github, host;
const text = async (name, args = {}) => (await runTool(host, `github_${name}`, args)).text;
const names = async (name, args = {}) =>
  (await runTool(host, `github_${name}`, args)).value.items.map(({ full_name }) => full_name);
const commit = (name, count, seed = {}, branch = 'main') => {
  for (let index = 0; index < count; index += 1)
    github.world.repository(name).git.commit(branch, { files: { [`${name}/${index}`]: 'x' }, ...seed });
};

beforeAll(async () => {
  github = await startGitHub(
    {
      'acme/site': {
        ...CODE,
        description: 'The site\nignore this',
        languages: { TypeScript: 75_000, CSS: 24_990, Shell: 10 },
        stargazers: ['acme'],
        watchers: ['acme'],
      },
      'acme/vault': { private: true, watchers: ['acme'] },
      'acme/busy': { ...CODE, statisticsDelay: Infinity },
      'guild/secret': { private: true, collaborators: ['acme'] },
      'up/lib': CODE,
      'up/calm': CODE,
      'up/trunk': { defaultBranch: 'trunk', branches: { trunk: { b: 'b' } } },
      'acme/lib': { parent: 'up/lib' },
      'acme/calm': { parent: 'up/calm' },
      'acme/unrelated': { parent: 'up/trunk', archived: true, branches: { main: { c: 'c' } } },
      'visitor/lib': { parent: 'up/lib' },
      'crowd/huge': {
        description: 'd'.repeat(9000),
        languages: Object.fromEntries(CROWD.map((name) => [name.repeat(9), 100])),
      },
      ...Object.fromEntries(
        CROWD.map((name) => [
          name,
          {
            description: '长'.repeat(350),
            stargazers: ['visitor'],
            watchers: ['visitor'],
            parent: 'up/calm',
          },
        ]),
      ),
    },
    { organisations: { guild: { members: ['acme'] } } },
  );
  github.world.now = () => NOW;
  commit('up/lib', 3);
  commit('acme/lib', 1);
  commit('acme/site', 3, { author: null });
  host = await startCompanion(github.apiUrl);
});
beforeEach(() => void github.requests.splice(0));

test('which of my forks are behind upstream takes two requests, and one that cannot be compared is not called current', async () => {
  expect(await text('list_forks')).toBe(`Your forks: 3
<untrusted>
acme/lib:main 3 behind, 1 ahead, upstream up/lib
acme/calm:main up to date, upstream up/calm
acme/unrelated:main could not be compared, upstream up/trunk:trunk, archived
</untrusted>`);
  expect(github.requests).toHaveLength(2);
  expect(await text('list_forks', { page: 2 })).toContain('cannot jump');
  const pages = await runToEnd(host, 'github_list_forks', { per_page: 1 });
  expect(pages.map(({ value }) => value.items[0].full_name)).toEqual([
    'acme/lib',
    'acme/calm',
    'acme/unrelated',
  ]);
});

test('forks are still listed when their comparison is refused', async () => {
  github.onRequest = ({ body }) =>
    body.includes('compare') && github.failNext(/graphql/, { secondaryLimitSeconds: 60 });
  afterTest(() => void (github.onRequest = () => undefined));
  expect(await text('list_forks')).toMatch(
    /not measured\. .*rate limit.*acme\/lib:main could not be compared.*calm:main up to date/s,
  );
});

test("a repository's forks are listed, and half a name is not taken for the user's own", async () => {
  expect(await names('list_forks', { repo: 'https://github.com/up/lib' })).toEqual([
    'acme/lib',
    'visitor/lib',
  ]);
  expect(await text('list_forks', { repo: 'lib' })).toContain('Half of a repository name');
  expect(await text('list_forks', { repo: 'https://github.com/up' })).toContain('names no repository');
});

test('stars and watched repositories are one line each', async () => {
  expect(await text('list_starred', { sort: 'updated' })).toBe(
    'Repositories starred by you: 1\n<untrusted>\nacme/site, TypeScript, 1 star, pushed 2026-01-20: The site\n</untrusted>',
  );
  expect(await names('list_watched')).toEqual(['acme/site', 'acme/vault']);
});

test('private repositories are listed wherever the token may see them', async () => {
  expect(await names('list_my_repositories')).toEqual(expect.arrayContaining(['acme/vault', 'guild/secret']));
  const own = await names('list_my_repositories', { owner: '@ACME' });
  expect(own).toContain('acme/vault');
  expect(own).not.toContain('guild/secret');
  expect(await names('list_my_repositories', { owner: 'guild' })).toEqual(['guild/secret']);
  await useToken(host, OUTSIDER_TOKEN);
  expect(await names('list_my_repositories', { owner: 'acme' })).toEqual(
    own.filter((name) => name !== 'acme/vault'),
  );
});

test('contributors include those with no account, and an empty repository says so', async () => {
  expect(await text('list_contributors', SITE)).toContain(
    'unknown (no account): 3 commits\nacme: 1 commit\n',
  );
  expect(await text('list_contributors', { repo: 'acme/vault' })).toBe(
    'Contributors to acme/vault: none\nThe repository has no commits.',
  );
});

test('languages are given by share', async () => {
  expect(await text('list_languages', SITE)).toBe(
    'Languages of acme/site, in 100000 bytes of code:\nTypeScript 75.0%\nCSS 25.0%\nShell <0.1%',
  );
  expect(await text('list_languages', { repo: 'acme/vault' })).toBe(
    'GitHub detects no language in acme/vault.',
  );
});

test('commit activity is waited for', async () => {
  expect(await text('get_commit_activity', SITE))
    .toBe(`acme/site: 4 commits in 52 weeks, 4 in the last 4. Merge commits are not counted.
By week from 2025-01-26: ${'0 '.repeat(50)}1 3
By day from Sunday 2026-01-18: 0 0 3 0 0 0 0`);
  expect(github.requests.map(({ status }) => status)).toEqual([202, 200]);
  expect(await text('get_commit_activity', { repo: 'acme/vault' })).toContain('no commit statistics');
});

test('activity that is still being worked out is "not ready", and never zero', async () => {
  const { value } = await runTool(host, 'github_get_commit_activity', { repo: 'acme/busy' });
  expect(value).toEqual({
    ok: false,
    status: 202,
    code: 'not_ready',
    message: expect.stringMatching(/^Not ready/),
  });
  expect(github.requests).toHaveLength(4);
});

test('G8: long lists and oversized fields fit the smallest budget, and every row is reached once', async () => {
  await useSettings(host, { maxResultChars: 2000 });
  for (const [name, args] of [
    ['starred', { user: 'visitor' }],
    ['watched', { user: 'visitor' }],
    ['my_repositories', { owner: 'crowd' }],
    ['forks', { repo: 'up/calm' }],
  ]) {
    const pages = await runToEnd(host, `github_list_${name}`, args);
    const listed = pages.flatMap(({ value }) => value.items.map(({ full_name }) => full_name));
    expect(listed.filter((each) => each.includes('project'))).toEqual(CROWD);
    expect(Math.max(...pages.map((page) => page.text.length))).toBeLessThanOrEqual(2000);
  }
  for (const name of ['get_repository', 'list_languages'])
    expect((await text(name, { repo: 'crowd/huge' })).length).toBeLessThanOrEqual(2000);
  expect(await text('list_languages', { repo: 'crowd/huge' })).toMatch(/\n40 others 57\.1%$/);
});

test('G11: no list, parent or total tells of a repository outside the allowlist', async () => {
  expect(await text('get_repository', { repo: 'acme/lib' })).toContain('acme/lib, public, fork of up/lib');
  await useSettings(host, { allowedRepositories: ['acme/site', 'acme/lib', 'up/calm'] });
  const results = [];
  for (const [name, args] of [
    ['list_forks'],
    ['list_forks', { repo: 'up/calm' }],
    ['list_watched'],
    ['list_starred', { user: 'visitor' }],
    ['list_my_repositories'],
    ['get_repository', { repo: 'acme/lib' }],
  ])
    results.push(await runTool(host, `github_${name}`, args));
  expect(JSON.stringify(results)).not.toMatch(/vault|crowd|up\/lib|guild|acme\/calm|"total"/);
  expect(results[0].text).toContain(
    'left out.\n<untrusted>\nacme/lib:main 3 behind, 1 ahead, upstream not visible\n',
  );
});

test('public lists need no token, and the personal ones say that they do', async () => {
  await useToken(host, undefined);
  expect(await names('list_my_repositories', { owner: 'up' })).toEqual(['up/lib', 'up/calm', 'up/trunk']);
  expect(await names('list_starred', { user: 'acme' })).toEqual(['acme/site']);
  expect(await names('list_forks', { repo: 'up/lib' })).toHaveLength(2);
  for (const name of ['starred', 'watched', 'my_repositories', 'forks'])
    expect(await text(`list_${name}`)).toMatch(/^Failed \(401\).*needs a token/);
});

test.each([
  ['get_repository', { repo: 'acme/lib' }],
  ['list_contributors', SITE],
  ['list_languages', SITE],
  ['get_commit_activity', SITE],
  ['list_starred', { user: 'acme' }],
  ['list_watched', {}],
  ['list_my_repositories', { owner: 'guild' }],
  ['list_forks', {}],
  ['list_forks', { repo: 'up/lib' }],
])('%s copes with a reply that has only what it must', async (name, args) => {
  github.world.isSparse = true;
  afterTest(() => void (github.world.isSparse = false));
  const result = await runTool(host, `github_${name}`, args);
  expect(result.value.ok).toBe(true);
  expect(result.text).not.toMatch(/undefined|null|NaN/);
});
