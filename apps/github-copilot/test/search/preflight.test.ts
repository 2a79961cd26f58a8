import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { readComposition } from '@dsh-tack/host/composition';
import { REPOSITORY, scratchFolder } from '@dsh-tack/testkit';
import { preflightOf } from '../../src/search/preflight.ts';
import { packedCommand } from '../packed-command.ts';

const installAnchor = join(REPOSITORY, 'node_modules/@deepseek-ai/dsh/package.json');
const PATCH = 'profiles/web/cordis.patch.yml';
const WEB = "name: '@deepseek-ai/dsh-web'";

async function profileWith(files) {
  const home = await scratchFolder();
  const bundles = ['@deepseek-ai/dsh-base', '@deepseek-ai/dsh-web-app'];
  const all = { 'profiles/web/package.json': JSON.stringify({ dsh: { profile: { bundles } } }), ...files };
  for (const [path, text] of Object.entries(all)) {
    await mkdir(dirname(join(home, path)), { recursive: true });
    await writeFile(join(home, path), text);
  }
  return { home, profileDir: join(home, 'profiles/web'), installAnchor, patches: [] };
}

let check;
beforeAll(async () => {
  const run = await packedCommand('check-search-composition');
  check = ({ profileDir }, ...more) =>
    run('--profile-dir', profileDir, '--install-anchor', installAnchor, ...more);
});

test('the shipped profile is supported, nothing is written, and the printed lines turn search on', async () => {
  const profile = await profileWith({ 'cordis.patch.yml': '- id: web\n  config: { fetchProvider: http }' });
  const before = await readdir(profile.home, { recursive: true });
  const { stdout, exitCode } = await check(profile);
  const { turnOn, ...verdict } = JSON.parse(stdout);
  expect([exitCode, verdict]).toEqual([
    0,
    {
      supported: true,
      reasons: [],
      warnings: [],
      pluginInstalled: false,
      deepSeekSearch: true,
      searchProvider: null,
    },
  ]);
  expect(await readdir(profile.home, { recursive: true })).toEqual(before);

  // The home's patch comes after the profile's, so only there do the lines take effect.
  expect(turnOn.file).toBe(join(profile.home, 'cordis.patch.yml'));
  await writeFile(turnOn.file, `${await readFile(turnOn.file, 'utf8')}\n${turnOn.patch}`);
  const { rows } = await readComposition(profile);
  expect(rows.find(([{ id }]) => id === 'web')[0].config).toEqual({
    searchProvider: 'copilot',
    fetchProvider: 'http',
  });
});

test('a patch for a misspelt row is pointed out', async () => {
  const profile = await profileWith({ [PATCH]: '- { id: Web, config: { searchProvider: copilot } }' });
  expect(preflightOf(await readComposition(profile))).toMatchObject({
    searchProvider: 'deepseek-official',
    warnings: ['patch: entry "Web" not found'],
  });
});

test('every --patch counts, in order', async () => {
  const profile = await profileWith({
    on: '- {id: web, disabled: false}',
    off: '- {id: web, disabled: true}',
  });
  const patches = ['on', 'off'].flatMap((name) => ['--patch', join(profile.home, name)]);
  const { stdout, exitCode } = await check(profile, '--home', profile.home, ...patches);
  expect([exitCode, JSON.parse(stdout).reasons[0].code]).toEqual([1, 'WEB_MISSING']);
});

test('a broken patch is named and not quoted, and a mistyped home is refused', async () => {
  const profile = await profileWith({ [PATCH]: '- id: x\n  config: { apiKey: private-words\n' });
  const broken = await check(profile);
  expect([broken.exitCode, broken.stdout]).toEqual([2, '']);
  expect(broken.stderr).toContain(join(profile.home, PATCH));
  expect(broken.stderr).not.toContain('private-words');
  expect((await check(profile, '--home', join(profile.home, 'typo'))).stderr).toContain('Check --home');
});

test.each([
  [{}, []],
  [
    {
      'profiles/web/package.json': '{"dsh": {"profile": {"bundles": ["several"]}}}',
      'profiles/web/node_modules/several/package.json': '{"dsh": {"bundle": {"patch": ["a.yml", "b.yml"]}}}',
      'profiles/web/node_modules/several/a.yml': '[]',
      'profiles/web/node_modules/several/b.yml': `- insert: [{ id: web, ${WEB} }]`,
    },
    [],
  ],
  [{ [PATCH]: '\uFEFF# Mine\r\n- id: web\r\n  config:\r\n' }, []],
  [{ [PATCH]: `- insert: [{ id: second, ${WEB} }]` }, ['WEB_DUPLICATED']],
  [{ [PATCH]: `- { id: web, disabled: true }\n- insert: [{ ${WEB} }]` }, ['WEB_WITHOUT_ID']],
  [{ [PATCH]: '- { id: web, isolate: { web: true } }' }, ['WEB_ISOLATED']],
  [{ [PATCH]: `- insert: [{ id: g, group: true, disabled: true, config: [{ id: second, ${WEB} }] }]` }, []],
  [{ [PATCH]: '- id: web\n  config:\n    searchProvider: !!js process.env.X' }, ['WEB_DYNAMIC']],
  [{ [PATCH]: '- id: web\n  disabled: !!js process.env.X' }, ['WEB_DYNAMIC']],
  [{ [PATCH]: "- insert: [{ name: '@dsh-tack/github-copilot', disabled: true }]" }, ['PLUGIN_DISABLED']],
  [{ 'profiles/web/cordis.yml': '- { id: mine, name: mine }' }, ['NONEMPTY_DISPOSABLE_PROFILE_ROOT']],
])('%j gives %j', async (files, codes) => {
  const { supported, reasons } = preflightOf(await readComposition(await profileWith(files)));
  expect([supported, reasons.map(({ code }) => code)]).toEqual([codes.length === 0, codes]);
});
