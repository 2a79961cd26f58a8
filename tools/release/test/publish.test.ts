import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { serveOnLoopback } from '@dsh-tack/stand-ins/server';
import { afterTest, scratchFolder } from '@dsh-tack/testkit';
import { destinationOf } from '../src/publish/destination.ts';
import { distTagOf } from '../src/publish/npm.ts';
import { publish } from '../src/publish/publish.ts';
import { writeStaged } from '../src/stage/assets.ts';
import { readPackages } from '../src/workspace/packages.ts';
import { initRepository, startRemotes } from './remotes.ts';
import { ENTRY, sampleTarball } from './tarballs.ts';

describe('publishing', () => {
  let remotes, root, repository;

  beforeAll(async () => {
    remotes = await startRemotes();
    root = await scratchFolder();
    repository = await initRepository(root);
    await mkdir(join(root, ENTRY.folder), { recursive: true });
    await writeFile(join(root, 'release-config.json'), JSON.stringify({ packages: [ENTRY] }));
  });

  afterEach(() => expect(remotes.github.violations).toEqual([]));

  async function stage(version, files = {}) {
    await writeFile(join(root, ENTRY.folder, 'package.json'), JSON.stringify({ version }));
    await writeFile(join(root, ENTRY.folder, 'CHANGELOG.md'), `## ${version}\n\n- News\n\n## 0.0.1\n\n- Old`);
    await repository.commit(`Release sample ${version}`);
    return restage(version, files);
  }

  async function restage(version, files) {
    const bytes = await sampleTarball({ manifest: { version }, files });
    await writeStaged((await readPackages(root))[0], await repository.git('rev-parse', 'HEAD'), bytes);
    return bytes;
  }

  async function attempt(changes = {}) {
    const [{ failure }] = await publish(root, {
      ...destinationOf(remotes.flags, remotes.secrets),
      ...changes,
    });
    return failure;
  }

  const remoteTag = (version) => repository.git('ls-remote', 'origin', `refs/tags/sample-v${version}`);
  const releasesFor = (version) => remotes.releases.filter(({ tag }) => tag === `sample-v${version}`);
  const onNpm = async (version) => (await remotes.listing(ENTRY.name)).versions?.[version];

  test.each([
    ['1.0.0', 'fails', 'bad-gateway'],
    ['1.1.0', 'takes effect and loses its reply', 'drop-after'],
  ])('%s is finished by running it again, though each step in turn %s', async (version, _, fault) => {
    const bytes = await stage(version);

    const hook = join(repository.origin, 'hooks/pre-receive');
    await writeFile(hook, '#!/bin/sh\nexit 1\n', { mode: 0o755 });
    expect(await attempt()).toContain('declined');
    expect(await repository.git('tag', '--list', `*${version}`)).toBe('');
    await rm(hook);

    const tags = new Set();
    for (const step of [/^GET/, /^POST .*releases$/, /name=.*tgz/, /name=SHA256SUMS/, /name=provenance/]) {
      remotes.github.failNext(step, fault);
      expect(await attempt()).toContain('GitHub failed');
      tags.add(await remoteTag(version));
    }
    expect(await attempt({ NPM_TOKEN: 'expired' })).toContain('npm did not publish it');
    expect(await onNpm(version)).toBeUndefined();
    expect(releasesFor(version)).toMatchObject([{ draft: true }]);

    remotes.github.failNext(/^PATCH/, fault);
    expect(await attempt()).toContain('GitHub failed PATCH');
    // npm has it now. With this token, publishing it again would fail.
    expect(await attempt({ NPM_TOKEN: 'expired' })).toBeUndefined();
    const sent = remotes.github.requests.length;
    expect(await attempt({ NPM_TOKEN: 'expired' })).toBeUndefined();
    expect(remotes.github.requests.slice(sent).map(({ method }) => method)).toEqual(['GET']);

    expect([...tags]).toEqual([await remoteTag(version)]);
    expect(releasesFor(version)).toMatchObject([{ draft: false, prerelease: false, body: '- News' }]);
    const { assets } = releasesFor(version)[0];
    expect(assets.map(({ name }) => name)).toEqual([
      `dsh-tack-sample-${version}.tgz`,
      'SHA256SUMS',
      'provenance.json',
    ]);
    expect(assets[0].bytes.equals(bytes)).toBe(true);
  });

  test('replaces an upload that broke off, and finds its draft behind a page of other releases', async () => {
    await stage('1.2.0');
    remotes.github.failNext(/name=.*tgz/, 'bad-gateway-after');
    await attempt();
    const [release] = releasesFor('1.2.0');
    release.assets[0].state = 'open';
    remotes.releases.push(
      ...Array.from({ length: 100 }, (_, index) => ({ ...release, tag: `other-${index}`, assets: [] })),
    );
    expect(await attempt()).toBeUndefined();
    expect(releasesFor('1.2.0')).toHaveLength(1);
    expect(release.assets.map(({ state }) => state)).toEqual(['uploaded', 'uploaded', 'uploaded']);
    remotes.releases.splice(-100);
  });

  test('never moves a tag, and never offers a version again with other bytes', async () => {
    await stage('1.3.0');
    expect(await attempt()).toBeUndefined();
    const tag = await remoteTag('1.3.0');
    await restage('1.3.0', { 'README.md': 'Other bytes' });
    expect(await attempt()).toContain('has this version with other bytes');
    await stage('1.3.0');
    expect(await attempt()).toContain('Its tag is on another commit');
    expect(await remoteTag('1.3.0')).toBe(tag);
  });

  test('sends nothing that was altered, staged from another commit, or cannot be signed', async () => {
    await stage('1.4.0');
    expect(await attempt({ provenance: true })).toContain(
      'Set repository.url to git+https://github.com/acme/tack.git',
    );
    const altered = await sampleTarball({ manifest: { version: '1.4.0' }, files: { LICENSE: 'Another' } });
    await writeFile(join(root, 'dist/release/sample/dsh-tack-sample-1.4.0.tgz'), altered);
    expect(await attempt()).toContain('Stage it again');
    await restage('1.4.0', { '.env': 'x' });
    expect(await attempt()).toContain('.env is not meant to be published');
    await restage('1.4.0');
    await repository.commit('Move on');
    expect(await attempt()).toContain('Stage it again');
    expect([await remoteTag('1.4.0'), releasesFor('1.4.0'), await onNpm('1.4.0')]).toEqual([
      '',
      [],
      undefined,
    ]);
  });

  test("goes only to the named registry, whatever the machine's npm settings say", async () => {
    const requests = [];
    const other = await serveOnLoopback(({ url }, response) => {
      requests.push(url);
      response.writeHead(400).end();
    });
    afterTest(() => other.close());
    const home = await scratchFolder();
    const npmrc = `registry=${other.url}\n@dsh-tack:registry=${other.url}\n`;
    await writeFile(join(home, '.npmrc'), npmrc);
    await writeFile(join(root, '.npmrc'), npmrc);
    const { env } = process;
    afterTest(() => (process.env = env));
    process.env = {
      ...env,
      HOME: home,
      npm_config_registry: other.url,
      'NPM_CONFIG_@dsh-tack:registry': other.url,
    };

    await stage('1.5.0');
    expect(await attempt()).toBeUndefined();
    expect(await onNpm('1.5.0')).toBeDefined();
    expect(requests).toEqual([]);
  });
});

test.each([
  ['1.0.0', {}, 'latest'],
  ['1.1.0-rc.0', { latest: '1.0.0' }, 'next'],
  ['1.0.1', { latest: '1.0.0', next: '1.1.0-rc.0' }, 'latest'],
  ['1.0.1', { latest: '1.1.0' }, 'previous'],
  ['1.1.0-rc.0', { next: '1.1.0-rc.1' }, 'previous'],
])('%s, with the dist-tags %j, goes to %s', (version, current, distTag) => {
  expect(distTagOf({ version, channel: 'latest' }, current)).toBe(distTag);
});

test.each([
  ['registry', undefined],
  ['registry', ''],
  ['registry', 'http://registry.example'],
  ['githubApi', undefined],
  ['githubApi', 'http://127.0.0.1:80@github.example'],
  ['repository', 'tack'],
])('there is no destination when %s is %j', (flag, value) => {
  const flags = { registry: 'http://127.0.0.1:1', githubApi: 'http://127.0.0.1:2', repository: 'acme/tack' };
  expect(() => destinationOf({ ...flags, [flag]: value }, { GITHUB_TOKEN: 'token' })).toThrow(`at ${flag}`);
});
