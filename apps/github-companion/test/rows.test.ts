import { expect, test } from '@jest/globals';
import { eventually, startHost } from '@dsh-tack/testkit';
import { CATALOG } from '../src/tools/catalog.ts';
import { calling, runTool, SITE, startCompanion, startGitHub, useSettings } from './companion.ts';

/** The names and switches that users' settings and prompts rely on. Pull requests are read without a switch. */
const PROMISED = {
  always: `get_me get_repository get_file_contents get_file_tree list_commits list_contributors list_languages
    list_tags search_repositories search_code search_issues list_issues get_issue list_releases latest_release
    list_starred list_forks list_watched list_notifications list_my_repositories get_commit_activity
    list_pull_requests get_pull_request`,
  enableIssueWrites: 'create_issue update_issue add_issue_comment',
  enableGitDataTools:
    'create_branch create_or_update_file push_files create_pull_request create_release sync_fork',
  enableRepoCreation: 'create_repository',
  enableCloneTools: 'clone_repository',
};
const namesUnder = (...switches) =>
  CATALOG.filter((tool) => tool.switch === undefined || switches.includes(tool.switch))
    .map(({ name }) => name)
    .sort();
const BY_DEFAULT = namesUnder('enableIssueWrites');
const DRAFT = { ...SITE, title: 'Broken' };
const offered = (host) =>
  host.model.requests
    .at(-1)
    .toolNames.filter((name) => name.startsWith('github_'))
    .sort();

test('the 34 promised tools are there, each under its switch', () => {
  const promised = Object.entries(PROMISED).flatMap(([key, names]) =>
    names.split(/\s+/).map((name) => `github_${name} ${key}`),
  );
  const defined = CATALOG.map((tool) => `${tool.name} ${tool.switch ?? 'always'}`);
  expect(promised).toHaveLength(34);
  expect(promised.filter((entry) => !defined.includes(entry))).toEqual([]);
});

test('unconfigured, it boots on web and offers its tools, saying which arguments are required and of what type', async () => {
  const host = await startHost({ plugins: ['github-companion'] });
  await (await host.newSession()).ask('Hello');
  expect(offered(host)).toEqual(BY_DEFAULT);
  const { parameters } = await host.evaluate((ctx) =>
    ctx.tools.schemas().find(({ name }) => name === 'github_get_issue'),
  );
  expect(parameters).toMatchObject({
    required: ['repo'],
    properties: { issue_number: { type: 'integer' } },
  });
});

test('unconfigured, it boots on headless and offers its tools', async () => {
  const host = await startHost({ plugins: ['github-companion'], profile: 'headless' });
  expect((await host.runHeadless('Hello')).exitCode).toBe(0);
  expect(offered(host)).toEqual(BY_DEFAULT);
});

test('headless, it reads, makes no change that nobody approved, and exits', async () => {
  const github = await startGitHub();
  const host = await startCompanion(github.apiUrl, { profile: 'headless' });
  host.model.script = calling('github_get_repository', SITE);
  expect(await host.runHeadless('Read')).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Default branch: main'),
  });
  host.model.script = calling('github_create_issue', DRAFT);
  expect((await host.runHeadless('Write')).stdout).toContain('requires approval');
  expect(github.requests.map(({ method }) => method)).toEqual(['GET']);
});

test('headless, a tool that settings.yaml exempts may write', async () => {
  const github = await startGitHub();
  const host = await startCompanion(github.apiUrl, {
    profile: 'headless',
    settings: { 'github-gate': { excludeTools: ['github_create_issue'] } },
    script: calling('github_create_issue', DRAFT),
  });
  expect((await host.runHeadless('Write')).stdout).toContain('Created issue acme/site#1');
});

test('the switch applies live, to the tools and to the usage skill', async () => {
  const host = await startCompanion((await startGitHub()).apiUrl, {
    script: calling('skill', { name: 'github-companion-usage' }),
  });
  const session = await host.newSession();
  const check = async (expected) => {
    const [, off] = (await session.ask('Load')).text.split('## Switched off');
    expect(offered(host)).toEqual(expected);
    expect([...new Set(off.match(/github_\w+/g)), ...expected].sort()).toEqual(
      namesUnder(...CATALOG.map((tool) => tool.switch)),
    );
  };

  await check(BY_DEFAULT);
  await useSettings(host, { enableIssueWrites: false, enableGitDataTools: true });
  await check(namesUnder('enableGitDataTools'));
});

test("a typo in the gate's settings stops GitHub calls and says where it is", async () => {
  const github = await startGitHub();
  const host = await startCompanion(github.apiUrl, {
    settings: { 'github-gate': { mode: 'al', action: 'deny' } },
  });
  expect((await runTool(host, 'github_get_repository', SITE)).text).toContain(
    'github-gate settings are not valid (mode',
  );
  expect(github.requests).toEqual([]);
});

test('disabling the row ends its open request, and takes away its tools and its skill', async () => {
  const github = await startGitHub();
  const host = await startCompanion(github.apiUrl);
  const skills = () => host.evaluate(async (ctx) => (await ctx.skills.list()).map(({ name }) => name));
  expect(await skills()).toContain('github-companion-usage');
  github.failNext(/^GET/, 'hang-after');
  const hanging = runTool(host, 'github_get_repository', SITE);
  await eventually(() => expect(github.requests).toHaveLength(1));

  // Just after boot, the host can miss a change to its patch file.
  await eventually(async () => {
    await host.setRows([{ id: 'github-tools', disabled: true, config: { apiBaseUrl: github.apiUrl } }]);
    await eventually(async () => expect(await skills()).not.toContain('github-companion-usage'), 1000);
  });
  expect((await hanging).text).toContain('plugin is stopping');
  expect((await runTool(host, 'github_get_me')).text).toContain('unknown tool');
  expect(github.requests).toHaveLength(1);
});
