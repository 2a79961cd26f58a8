import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { REPOSITORY } from '@dsh-tack/testkit';
import { plan } from '../../src/plugin-install/plan.ts';
import { status } from '../../src/plugin-install/status.ts';
import { resolveScope } from '../../src/scope/scope.ts';
import { link, projectWith, run } from '../assets/project.ts';

const PACKAGE = join(REPOSITORY, 'apps/better-harness');
const ID = 'better-harness@better-harness';
const record = (installPath) => ({ plugins: { [ID]: [{ scope: 'user', installPath }] } });
const INDEX = '~/.claude/plugins/installed_plugins.json';
const copy = (version, skill) => ({
  [INDEX]: record('a'),
  '~/.claude/plugins/a/.claude-plugin/plugin.json': { version },
  '~/.claude/plugins/a/skills/better-harness/SKILL.md': skill,
});

async function verify(platform, files) {
  const { workspace, user } = await projectWith(files);
  const homes = { [platform]: join(user, `.${platform}`) };
  return (await status('verify', resolveScope({ cwd: workspace, platform, homes }, {}), {})).data;
}

test.each([
  ['claude', { [INDEX]: record(PACKAGE) }],
  ['qoder', { '~/.qoder/plugins/installed_plugins_v2.json': record(PACKAGE) }],
  ['codex', { '~/.codex/plugins/cache/better-harness/better-harness/1': link(PACKAGE) }],
  ['cursor', { '~/.cursor/plugins/local/better-harness': link(PACKAGE) }],
  ['qwen', { '~/.qwen/extensions/better-harness': link(PACKAGE) }],
  [
    'dsh',
    {
      '~/.dsh/profiles/web/package.json': { dsh: { profile: { bundles: ['@dsh-tack/better-harness'] } } },
      '~/.dsh/profiles/web/node_modules/@dsh-tack/better-harness': link(PACKAGE),
    },
  ],
])('verifies this package in %s, without calling it used', async (platform, files) => {
  expect(await verify(platform, files)).toMatchObject({
    status: 'ok',
    rows: [{ installation: 'installed', verification: 'passed', activation: 'unobserved' }],
  });
});

test.each([
  ['not-installed', { '~/.claude/plugins/known_marketplaces.json': { 'better-harness': {} } }],
  ['unreadable-records', { [INDEX]: '{' }],
  ['files-missing', { [INDEX]: record('gone') }],
  ['other-publisher', copy('0.6.6', 'Run better-harness.')],
  ['other-version', copy('0.0.1', 'npx @dsh-tack/better-harness@0.0.1')],
  ['disabled', { [INDEX]: record(PACKAGE), '.claude/settings.json': { enabledPlugins: { [ID]: false } } }],
])('verify fails with %s', async (code, files) => {
  expect(await verify('claude', files)).toMatchObject({
    status: 'failed',
    rows: [{ diagnostics: [{ code }] }],
  });
});

test('only verify turns a missing plugin into an exit code', async () => {
  const project = await projectWith({});
  expect((await run(project, ['plugin', 'status', '--host', 'all'])).exitCode).toBe(0);
  expect((await run(project, ['plugin', 'verify', '--host', 'codex', '--surface', 'cli'])).exitCode).toBe(1);
});

test('a plan is for one host, in a scope that it has', () => {
  const planFor = (platform, request) =>
    plan(resolveScope({ cwd: '/', platform, homes: {} }, {}), { action: 'install', ...request });
  const { text } = planFor('claude', { scope: 'project', source: "/a b/it's" });
  expect(text).toContain(String.raw`claude plugin marketplace add '/a b/it'\''s'`);
  expect(text).toContain(`claude plugin install ${ID} --scope project`);
  expect(planFor('dsh', { scope: 'work' }).data.steps).toEqual([
    { argv: ['dsh', 'plugin', '--profile', 'work', 'add', PACKAGE] },
  ]);
  expect(planFor('cursor').data).toMatchObject({ status: 'partial', steps: [] });
  expect(() => planFor('all')).toThrow('Name it with --host');
  expect(() => planFor('copilot', { scope: 'project' })).toThrow('--scope user');
});
