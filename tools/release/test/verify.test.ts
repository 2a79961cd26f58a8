import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { REPOSITORY, tarballOf } from '@dsh-tack/testkit';
import { licenceFaults } from '../src/verify/licences.ts';
import { readTarball } from '../src/verify/tarball.ts';
import { verified } from '../src/verify/verify.ts';
import { readPackages } from '../src/workspace/packages.ts';
import { ENTRY, sampleTarball } from './tarballs.ts';

const sample = { ...ENTRY, root: REPOSITORY, version: '1.0.0' };
const code = (source) => ({ files: { 'lib/chunks/a.js': source } });
const noise = Array.from({ length: 200 }, (_, index) => hash('sha256', String(index))).join('');

test.each(await readPackages(REPOSITORY))('the tarball of $project passes', async (pkg) => {
  expect((await verified(pkg, await readFile(tarballOf(pkg.project)))).manifest.name).toBe(pkg.name);
});

test('the licence check finds the packages in a real bundle', async () => {
  const tarball = await readTarball(await readFile(tarballOf('github-companion')));
  tarball.files.delete('lib/THIRD_PARTY_NOTICES.txt');
  expect(licenceFaults(tarball)).toContain('@octokit/request is bundled without its licence');
});

test.each([
  ['the least that a plugin needs', {}],
  [
    'a declared dependency',
    { ...code('import "left-pad/x.js";'), manifest: { dependencies: { 'left-pad': '1.3.0' } } },
  ],
  ['a host package on demand', code('await import("@deepseek-ai/dsh-llm");')],
  ['an import inside a string', code('const help = `\nimport x from "left-pad";\n`;')],
  ['a skill at its version', { files: { 'skills/a/SKILL.md': 'Run @dsh-tack/sample@1.0.0.' } }],
  ['a translated manual', { files: { 'README-zh.md': '# 示例' } }],
])('accepts %s', async (_, change) => {
  expect((await verified(sample, await sampleTarball(change))).manifest.name).toBe(ENTRY.name);
});

test.each([
  ...['src/index.ts', '.env', 'lib/index.js.map', 'binding.gyp', 'README.zh.md', 'skills/a/run.sh'].map(
    (path) => [`${path} is not meant to be published`, { files: { [path]: 'x' } }],
  ),
  ...['README.md', 'LICENSE', 'cordis.patch.yml', 'lib/index.js'].map((path) => [
    `${path} is missing`,
    { files: { [path]: undefined } },
  ]),
  ['lib/cli.js is missing', { manifest: { bin: { sample: './lib/cli.js' } } }],
  [
    'package/lib/a.js is not a plain file',
    { files: { 'lib/a.js': { type: 'SymbolicLink', linkpath: 'index.js' } } },
  ],
  ['other/lib/a.js is not a plain file', { files: { 'lib/a.js': { path: 'other/lib/a.js' } } }],
  ['names the folder that it was built in', code(`// ${REPOSITORY}apps/a.ts`)],
  ['over its budget of 2 KiB', code(`// ${noise}`)],
  ['has the name other', { manifest: { name: 'other' } }],
  ['package.json has the version 1.0.1', { manifest: { version: '1.0.1' } }],
  ['has the engines.dsh *', { manifest: { engines: { dsh: '*' } } }],
  ['must not have scripts', { manifest: { scripts: { postinstall: 'true' } } }],
  ['must not have publishConfig', { manifest: { publishConfig: { tag: 'latest' } } }],
  ['must not have peerDependencies', { manifest: { peerDependencies: { react: '18' } } }],
  ['zod@workspace:* cannot be', { manifest: { devDependencies: { zod: 'workspace:*' } } }],
  ['zod@file:../zod cannot be', { manifest: { optionalDependencies: { zod: 'file:../zod' } } }],
  ['@dsh-tack/host@0.0.0 cannot be', { manifest: { dependencies: { '@dsh-tack/host': '0.0.0' } } }],
  [
    '.codex-plugin/plugin.json has the version 0.9.0',
    { files: { '.codex-plugin/plugin.json': '{"version":"0.9.0"}' } },
  ],
  ['SKILL.md has the version latest', { files: { 'skills/a/SKILL.md': 'npx @dsh-tack/sample@latest' } }],
  ['imports left-pad,', code('import {\n  a\n} from "left-pad";')],
  ['imports is-odd,', code('export * from "is-odd";')],
  ['imports sharp,', code('await import("sharp");')],
  ['imports ws,', code('__require("ws");')],
  ['imports ./gone.js,', code('import "./gone.js";')],
  ['imports #worker,', code('import("#worker");')],
  ['imports @deepseek-ai/dsh-llm,', code('import "@deepseek-ai/dsh-llm";')],
  ['imports @deepseek-ai/dsh-unheard-of,', code('import("@deepseek-ai/dsh-unheard-of");')],
  ['lib/client.js imports node:fs,', { files: { 'lib/client.js': 'require("react");require("node:fs")' } }],
  ['@a/b is bundled without its licence', code('// ../node_modules/.pnpm/x/node_modules/@a/b/index.js')],
  ['zod is bundled without its licence', { files: { 'lib/THIRD_PARTY_NOTICES.txt': 'zod 4.0.0 (MIT)' } }],
])('refuses a tarball when: %s', async (fault, change) => {
  await expect(verified(sample, await sampleTarball(change))).rejects.toThrow(fault);
});
