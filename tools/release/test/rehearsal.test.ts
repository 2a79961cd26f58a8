/** The life of a repository, release after release. Each test starts from the five first releases. */
import { hash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import semver from 'semver';
import { REPOSITORY, tarballOf } from '@dsh-tack/testkit';
import { standingsOf } from '../src/plan/standing.ts';
import { readPackages } from '../src/workspace/packages.ts';
import { startRemotes } from './remotes.ts';
import { scratchClone } from './scratch-clone.ts';

jest.setTimeout(600_000);

const packages = await readPackages(REPOSITORY);
const versionOf = (app) => packages.find(({ project }) => project === app).version;
let remotes, clone, start;

async function succeed(...args) {
  const { exitCode, all } = await clone.release(...args);
  if (exitCode !== 0) throw new Error(all);
  expect(all).not.toContain('beyond loopback');
  return all;
}

function publish() {
  const { registry, githubApi, repository } = remotes.flags;
  return succeed(
    'publish',
    `--registry=${registry}`,
    `--github-api=${githubApi}`,
    `--repository=${repository}`,
  );
}

async function changed() {
  return [...(await succeed('plan')).matchAll(/^(\S+) +\S+ +changed$/gm)].map(([, app]) => app);
}

const touch = (path) => clone.edit(path, (text) => `${text}\n`);
/** The clone's first commit is listed too when this checkout is itself at a prerelease. */
const newestNotes = async (app) =>
  (await clone.read(`apps/${app}/CHANGELOG.md`))
    .split(/^## .*/m)[1]
    .split('\n')
    .filter((line) => line !== '' && line !== '- Start');
const checked = (output) => [...output.matchAll(/^Checking (.*)/gm)].flatMap(([, names]) => names.split(' '));

beforeAll(async () => {
  remotes = await startRemotes();
  clone = await scratchClone({ ...remotes.registry.env, ...remotes.secrets });
  start = await clone.git('rev-parse', 'HEAD');
  await succeed('stage');
  await publish();
});

afterEach(async () => {
  await clone.git('reset', '--hard', start);
  await clone.git('clean', '--force', '-d');
  expect(remotes.github.violations).toEqual([]);
});

test.each(packages)(
  '$project: npm and GitHub got the bytes that another checkout packed earlier',
  async (pkg) => {
    const sha256 = hash('sha256', await readFile(tarballOf(pkg.project)));
    const { dist } = (await remotes.listing(pkg.name)).versions[pkg.version];
    expect(hash('sha256', await (await fetch(dist.tarball)).bytes())).toBe(sha256);

    const [tarball, sums, provenance] = remotes.releases.find(
      ({ tag, draft }) => tag === pkg.tag && !draft,
    ).assets;
    expect(hash('sha256', tarball.bytes)).toBe(sha256);
    expect(String(sums.bytes)).toBe(`${sha256}  ${tarball.name}\n`);
    expect(JSON.parse(provenance.bytes)).toMatchObject({ commit: start, sha256 });
    expect(await clone.git('ls-remote', 'origin', `${pkg.tag}^{}`)).toContain(start);
  },
);

test.each([
  [
    "one app's source and another's skill",
    ['apps/channels/src/index.ts', 'apps/better-harness/skills/better-harness/SKILL.md'],
    ['channels', 'better-harness'],
  ],
  [
    'docs, tests and test tools',
    [
      'docs/hosts.md',
      'apps/channels/README.md',
      'tools/testkit/src/index.ts',
      'tools/stand-ins/src/github/index.ts',
    ],
    [],
  ],
])('a change to %s releases only what ships it', async (_, paths, apps) => {
  await Promise.all(paths.map(touch));
  await writeFile(join(clone.root, 'apps/side-chat/test/new.test.ts'), '');
  await writeFile(join(clone.root, 'libs/host/test/new.test.ts'), '');
  await clone.commit('Change');
  expect(await changed()).toEqual(apps);
});

test('a change to a lib releases exactly the apps whose bundles hold it', async () => {
  await touch('libs/http/src/index.ts');
  await clone.commit('Change');
  const holders = [];
  for (const { project, folder } of packages) {
    const { failed } =
      await clone.run`git grep --no-index --quiet -e ${'^// ../../libs/http/'} ${folder}/lib`;
    if (!failed) holders.push(project);
  }
  expect(holders).toEqual(['github-copilot', 'github-companion', 'channels']);
  expect(await changed()).toEqual(holders);
});

test('a change to the lockfile or the build releases an app only if it changes its package', async () => {
  const sideChat = (await readPackages(clone.root)).filter(({ project }) => project === 'side-chat');
  const standing = async () => [...(await standingsOf(sideChat)).values()];
  await Promise.all(
    ['pnpm-lock.yaml', 'tools/build/src/host-bundle.ts', 'apps/side-chat/README.md'].map(touch),
  );
  expect(await standing()).toEqual(['unchanged']);
  await clone.edit('tools/build/src/third-party-notices.ts', (text) =>
    text.replace('repeat(80)', 'repeat(79)'),
  );
  expect(await standing()).toEqual(['changed']);
});

test("a failing check blocks its own plugin's release, and a prerelease of another goes out and is promoted", async () => {
  await touch('libs/http/src/index.ts');
  await writeFile(join(clone.root, 'libs/http/test/failing'), '');
  await clone.commit('Shorten a deadline');
  await touch('apps/better-harness/src/index.ts');
  await clone.commit('Read <think> blocks in `a_b`');
  await succeed('version', 'github-companion=patch', 'better-harness=preminor');
  const patch = semver.inc(versionOf('github-companion'), 'patch');
  const candidate = semver.inc(versionOf('better-harness'), 'preminor', 'rc');
  expect(await clone.git('log', '-1', '--format=%s')).toBe(
    `Release github-companion ${patch}, better-harness ${candidate}`,
  );
  expect(await newestNotes('github-companion')).toEqual(['- Shorten a deadline']);
  expect(await clone.read('.claude-plugin/marketplace.json')).toContain(`"${candidate}"`);

  const { exitCode, all } = await clone.release('stage');
  expect(all).toContain(`github-companion-v${patch} is not staged. The checks of http failed.`);
  expect(exitCode).toBe(1);
  expect(checked(all)).toEqual(expect.arrayContaining(['better-harness', 'e2e']));
  expect(checked(all)).not.toContain('channels');
  expect(await publish()).toBe(`better-harness-v${candidate} is published.`);

  expect((await remotes.listing('@dsh-tack/better-harness'))['dist-tags']).toMatchObject({ next: candidate });
  expect((await remotes.listing('@dsh-tack/better-harness'))['dist-tags'].latest).not.toBe(candidate);
  expect(remotes.releases.at(-1)).toMatchObject({
    prerelease: true,
    body: '- Read \\<think> blocks in `a_b`',
  });
  expect((await remotes.listing('@dsh-tack/github-companion')).versions[patch]).toBeUndefined();

  // With no further change, the stable release lists what its prereleases held.
  await succeed('version', 'better-harness=minor');
  expect(await newestNotes('better-harness')).toEqual(['- Read \\<think> blocks in `a_b`']);
  expect(await clone.read('.claude-plugin/marketplace.json')).toContain(
    `"${semver.inc(candidate, 'minor')}"`,
  );
});

test('nothing is prepared for an unchanged plugin, or staged from uncommitted work', async () => {
  expect((await clone.release('version', 'side-chat=prepatch')).all).toContain('side-chat has not changed');
  await touch('apps/side-chat/src/index.ts');
  expect((await clone.release('stage')).all).toContain('not committed');
  expect(await clone.git('rev-parse', 'HEAD')).toBe(start);
});

test('CI checks the affected projects, and everything when it cannot tell', async () => {
  await writeFile(join(clone.root, 'apps/side-chat/test/failing'), '');
  const { exitCode, all } = await clone.release('check', start);
  expect(exitCode).toBe(1);
  expect(checked(all)).toEqual(expect.arrayContaining(['side-chat', 'e2e']));
  expect(checked(all)).not.toContain('channels');
  expect(checked((await clone.release('check', '0'.repeat(40))).all)).toEqual(['everything']);
  await touch('docs/hosts.md');
  expect(checked((await clone.release('check', start)).all)).toEqual(['everything']);
});

test("Nx's own publish, which would pack again and use the machine's registry, is turned off", async () => {
  const { failed, all } = await clone.run`nx release publish --projects=side-chat`;
  expect(all).toContain('Only verified tarballs are published');
  expect(failed).toBe(true);
});
