/** The real Copilot CLI, in a scratch home and a network namespace with no way out. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { REPOSITORY } from '@dsh-tack/testkit';
import { jsonOf, projectWith } from '../assets/project.ts';

// Its licence is not open, so it is never part of the repository or the lockfile.
const FOLDER = join(REPOSITORY, '.tack/copilot-cli');
const COPILOT = join(FOLDER, `node_modules/@github/copilot-linux-${process.arch}/copilot`);
const OFFLINE = process.getuid?.() === 0 ? '-n' : '-rn';

async function isAvailable() {
  if ((await execa('unshare', [OFFLINE, 'true'], { reject: false })).failed) return false;
  if (existsSync(COPILOT)) return true;
  const flags = ['--prefix', FOLDER, '--ignore-scripts', '--no-audit', '--no-fund', '--fetch-retries=0'];
  await execa('npm', ['install', ...flags, '@github/copilot@1.0.102'], { reject: false, timeout: 120_000 });
  return existsSync(COPILOT);
}

const withCopilot = (await isAvailable()) ? test : test.skip;

withCopilot('CHS-AC-1: Copilot installs from the repository root, and follows each plan', async () => {
  const project = await projectWith({});
  const env = {
    PATH: '/usr/bin:/bin',
    HOME: project.user,
    COPILOT_OFFLINE: 'true',
    COPILOT_AUTO_UPDATE: 'false',
  };
  const copilot = async (...args) => {
    const options = { cwd: project.workspace, env, extendEnv: false, stdin: 'ignore', timeout: 60_000 };
    return (await execa('unshare', [OFFLINE, COPILOT, ...args], options)).stdout;
  };
  const ours = async (...args) =>
    (await jsonOf(project, ['plugin', ...args, '--host', 'copilot', '--json'])).data;
  const follow = async (...args) => {
    let last;
    for (const { argv } of (await ours('plan', ...args)).steps) last = await copilot(...argv.slice(1));
    return last;
  };

  expect(await follow('install', '--source', REPOSITORY)).toContain('Installed 1 skill.');
  expect(await copilot('skill', 'list')).toMatch(/Plugin skills:\s+better-harness - Reviews/);
  expect(await ours('verify')).toMatchObject({ status: 'ok', rows: [{ enablement: 'enabled' }] });
  await follow('remove');
  expect((await ours('verify')).status).toBe('failed');
});
