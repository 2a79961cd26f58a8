import { beforeAll, expect, test } from '@jest/globals';
import { addRun, releasesOf } from '@dsh-tack/stand-ins/github';
import { afterTest } from '@dsh-tack/testkit';
import { createRelease } from '../../src/releases/create-release.ts';
import { TagCooldown } from '../../src/releases/tag-cooldown.ts';
import {
  connectTo,
  GATE_OFF,
  OUTSIDER_TOKEN,
  runToEnd,
  runTool,
  startCompanion,
  startGitHub,
  useSettings,
  useToken,
} from '../companion.ts';

let github, host;

/** A repository of its own for each test. */
function given(seed = {}) {
  const repo = `acme/r${github.world.repositories.length}`;
  const repository = github.world.addRepository(repo, {
    branches: { main: { a: '1' }, next: { a: '2' } },
    ...seed,
  });
  const tool =
    (name) =>
    (args = {}) =>
      runTool(host, name, { repo, ...args });
  github.requests.length = 0;
  const [list, read, create] = ['list_releases', 'latest_release', 'create_release'].map((name) =>
    tool(`github_${name}`),
  );
  return { repo, repository, refs: repository.git.refs, list, read, create };
}

const posts = () => github.requests.filter(({ method }) => method === 'POST');

beforeAll(async () => {
  github = await startGitHub();
  host = await startCompanion(github.apiUrl, { rows: [GATE_OFF] });
  await useSettings(host, { enableGitDataTools: true });
});

test('lists releases to the end, with no token', async () => {
  const releases = Array.from({ length: 70 }, (_, index) => ({ tag: `v${index}`, prerelease: index === 69 }));
  const { repo } = given({ releases });
  await useToken(host, undefined);
  const results = await runToEnd(host, 'github_list_releases', { repo });
  expect(results[0].text).toContain('v69 (prerelease) 2026-01-15\nv68 2026-01-15');
  expect(results.flatMap(({ value }) => value.items)).toHaveLength(70);
});

test('reads the latest full release, or any by its tag', async () => {
  const { read, repo } = given({
    releases: [
      { tag: 'v1', name: 'First', body: 'a < b', assets: ['app.zip'] },
      { tag: 'pkg/v2-rc', prerelease: true },
      { tag: 'v3', draft: true },
    ],
  });
  expect((await read()).text).toMatch(/release v1, published.*Title: First\na < b\nAssets: app.zip/s);
  expect((await read({ repo: `https://github.com/${repo}/releases/tag/pkg/v2-rc` })).text).toContain(
    'prerelease pkg/v2-rc',
  );
  expect((await read({ tag: 'v3' })).text).toContain('draft v3');
  expect((await read({ tag: '1' })).text).toContain('The newest are v3, pkg/v2-rc, v1.');
});

test('says when there are only prereleases, only tags, or nothing', async () => {
  expect((await given({ releases: [{ tag: 'v0', prerelease: true }] }).read()).text).toMatch(
    /prerelease v0.*no latest full/s,
  );
  const { read, list, refs } = given();
  expect((await read()).text).toContain('It has no tags.');
  refs.set('tags/v7', refs.get('heads/main'));
  expect((await read()).text).toContain('no published release. It has tags, such as v7.');
  expect((await list()).text).toContain('github_list_tags');
});

test('long notes come whole, in pages', async () => {
  const body = '- a change 🙂\n'.repeat(2000);
  const results = await runToEnd(host, 'github_latest_release', {
    repo: given({ releases: [{ tag: 'v1', body }] }).repo,
  });
  expect(results.map(({ value }) => value.text).join('')).toBe(body);
  for (const { text } of results) expect(text.length).toBeLessThanOrEqual(8000);
});

test('publishes at the target, as asked', async () => {
  const { create, refs, repository } = given();
  const target = refs.get('heads/next').slice(0, 8);
  expect((await create({ tag: 'v1', target, body: 'Notes', latest: false })).text).toMatch(
    /^Published release v1/,
  );
  expect(refs.get('tags/v1')).toBe(refs.get('heads/next'));
  expect(releasesOf(repository)).toMatchObject([{ body: 'Notes', isLatest: false, draft: false }]);
});

test('an existing tag elsewhere, a wrong target and a second release are refused unsent', async () => {
  const { create, refs } = given({ releases: [{ tag: 'v0' }] });
  refs.set('tags/v1', refs.get('heads/next'));
  expect((await create({ tag: 'v1', target: 'main' })).text).toContain('GitHub would release that, not main');
  expect((await create({ tag: 'v2', target: 'master' })).text).toContain('default branch is main');
  expect((await create({ tag: 'v0' })).text).toContain('has a release v0 already');
  expect(posts()).toEqual([]);
  expect((await create({ tag: 'v1' })).value.sha).toBe(refs.get('heads/next'));
});

test('the guard refuses over a run, and only a success starts the cooldown', async () => {
  const { create, repository, repo } = given();
  const run = addRun(repository, { state: 'queued' });
  expect((await create({ tag: 'v1' })).value).toMatchObject({ status: 409, code: 'push_guard_in_progress' });
  run.state = 'success';
  github.failNext(/POST/, 'bad-gateway');
  expect((await create({ tag: 'v1' })).text).toContain('Outcome unknown');
  expect((await create({ tag: 'v1' })).value.ok).toBe(true);

  releasesOf(repository).pop();
  expect((await create({ tag: 'v1', repo: repo.toUpperCase() })).value).toMatchObject({
    status: 429,
    code: 'release_tag_cooldown',
  });
  expect((await create({ tag: 'v2' })).value.ok).toBe(true);
  await useSettings(host, { actionsGuardTagCooldownMinutes: 0 });
  expect((await create({ tag: 'v1' })).value.ok).toBe(true);
});

test('a draft leaves its tag free to publish', async () => {
  const { create } = given();
  await create({ tag: 'v1', draft: true });
  expect((await create({ tag: 'v1' })).text).toMatch(/^Published.*earlier draft of v1/s);
});

test('the cooldown ends on time', () => {
  const { settings } = connectTo(github);
  const cooldown = new TagCooldown();
  cooldown.start('here', 'v1', 0);
  expect(() => cooldown.require('here', 'v1', settings, 29 * 60_000)).toThrow('in 1 min');
  expect(() => cooldown.require('here', 'v1', settings, 30 * 60_000)).not.toThrow();
});

test.each([false, true])('G10: a lost reply is recovered by reading (draft: %s)', async (draft) => {
  const { create } = given();
  github.failNext(/POST/, 'drop-after');
  expect((await create({ tag: 'v1', draft })).value).toMatchObject({ ok: true, recovered: true });
  expect(posts()).toHaveLength(1);
});

test('an earlier draft is not taken for the one that was lost', async () => {
  const { create } = given({ releases: [{ tag: 'v1', draft: true }] });
  github.failNext(/POST/, 'drop');
  expect((await create({ tag: 'v1', draft: true })).text).toContain('Outcome unknown');
});

test('says what a refused token lacks', async () => {
  const { create } = given();
  await useToken(host, OUTSIDER_TOKEN);
  expect((await create({ tag: 'v1' })).text).toContain('It takes push access');
});

test('the prompt gives the commit and the whole text', async () => {
  const { repo, refs } = given();
  const wanted = { owner: 'acme', repo: repo.slice(5), tag: 'v1', name: 'One', body: 'All of it' };
  expect(await createRelease.intent(wanted, connectTo(github))).toBe(
    `in ${repo}, publish the release v1, from a new tag on the default branch at ${refs.get('heads/main').slice(0, 7)}. It becomes the latest. Title: “One”. Text: “All of it”`,
  );
});

test('takes replies with nothing optional in them', async () => {
  const { list, read, create } = given({ releases: [{ tag: 'v1', name: 'One', body: 'Notes' }] });
  github.world.isSparse = true;
  afterTest(() => (github.world.isSparse = false));
  for (const { text } of [await list(), await read(), await create({ tag: 'v2' })])
    expect(text).not.toMatch(/undefined|null|NaN|^Error|^Failed/);
});
