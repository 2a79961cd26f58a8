import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { checkNativeManifests } from '../src/native-manifests.ts';
import { packApp } from '../src/pack-app.ts';

const REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url));
const APP = 'apps/better-harness';
const { version, files } = JSON.parse(await readFile(join(REPOSITORY, APP, 'package.json'), 'utf8'));

let root;

beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'tack-'));
  const inApp = ['package.json', ...files.filter((file) => file !== 'lib')].map((file) => join(APP, file));
  for (const path of ['.github/plugin', '.claude-plugin', ...inApp]) {
    await cp(join(REPOSITORY, path), join(root, path), { recursive: true });
  }
});

afterEach(() => rm(root, { recursive: true }));

test('CHS-AC-2: the manifests and the skill agree with the package', async () => {
  await expect(checkNativeManifests(join(root, APP))).resolves.toBeUndefined();
});

test.each([
  ...[
    '.github/plugin/plugin.json',
    '.github/plugin/marketplace.json',
    '.claude-plugin/marketplace.json',
    `${APP}/.github/plugin/plugin.json`,
    ...['claude', 'codex', 'cursor', 'qoder'].map((host) => `${APP}/.${host}-plugin/plugin.json`),
    `${APP}/qwen-extension.json`,
  ].map((path) => [path, version, '9.9.9', `${path} must have the version ${version}`]),
  ['.github/plugin/plugin.json', '"skills"', '"skill"', `must set "skills" to ./${APP}/skills`],
  ['.github/plugin/marketplace.json', `./${APP}`, './', `must set "source" to ./${APP}`],
  [`${APP}/qwen-extension.json`, '{', '', 'must exist and be JSON'],
  [`${APP}/package.json`, '".codex-plugin",', '', 'must be among the "files"'],
  [
    `${APP}/skills/better-harness/SKILL.md`,
    '@dsh-tack/',
    '',
    `must run only @dsh-tack/better-harness@${version}`,
  ],
])('packing stops when %s loses %s', async (path, from, to, message) => {
  await writeFile(join(root, path), (await readFile(join(root, path), 'utf8')).replace(from, to));
  await expect(packApp(join(root, APP), root)).rejects.toThrow(message);
});
