import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { issuesOf } from '@dsh-tack/stand-ins/github';
import {
  accessibilityViolations,
  eventually,
  openApp,
  openSession,
  openSettingsPage,
  screenshot,
} from '@dsh-tack/testkit';
import {
  calling,
  OUTSIDER_TOKEN,
  READ_ONLY_TOKEN,
  runTool,
  SITE,
  startCompanion,
  startGitHub,
  TOKEN,
} from '../companion.ts';

test('the token is set on the page, which says who it is and where it came from, also after a save that failed', async () => {
  const host = await startCompanion((await startGitHub()).apiUrl, { credentials: {} });
  const page = await openApp(host);
  const account = (await openSettingsPage(page, 'GitHub')).getByRole('region', { name: 'Account' });
  const save = async (token) => {
    await account.getByLabel('Token', { exact: true }).fill(token);
    await account.getByRole('button', { name: 'Save' }).click();
  };
  await account.getByText('Not signed in').waitFor();
  await save('ghp_mistyped');
  await account.getByText('wrong, expired or revoked').waitFor();
  await screenshot(page, 'github-bad-token');

  await save(` ${TOKEN} \n`);
  await account.getByText(/Signed in to .* as acme/).waitFor();
  await account.getByText("Set, in DSH's credential file").waitFor();
  expect(await page.content()).not.toContain(TOKEN);

  const stored = () => readFile(join(host.home, '.credentials.yaml'), 'utf8');
  const before = await stored();
  const failsToSave = async (reason) => {
    await save(OUTSIDER_TOKEN);
    await account.getByRole('alert').getByText(reason).waitFor();
    await account.getByText(/Signed in to .* as acme/).waitFor();
    expect(await account.getByLabel('Token', { exact: true }).inputValue()).toBe(OUTSIDER_TOKEN);
    expect(await stored()).toBe(before);
  };
  const write = { path: '.credentials.yaml', containing: OUTSIDER_TOKEN };
  host.breakDisk({ ...write, effect: 'full' });
  await failsToSave('Free some disk space');
  expect((await runTool(host, 'github_get_me')).value.user.login).toBe('acme');
  const kill = host.breakDisk({ ...write, effect: 'kill' });
  await failsToSave('DSH did not answer');
  await kill.struck();
  await host.start();
  expect((await runTool(host, 'github_get_me')).value.user.login).toBe('acme');
  const lock = join(host.home, '.credentials.yaml.lock');
  await failsToSave(`${lock} is in the way`);
  await screenshot(page, 'github-token-not-saved');
  await rm(lock);

  await save(READ_ONLY_TOKEN);
  await account.getByText("does not report a fine-grained token's permissions").waitFor();
  await page.getByRole('switch', { name: 'Manage notifications' }).click();
  await page.getByText('cannot use notifications. Use a classic token').waitFor();

  await account.getByRole('button', { name: 'Remove' }).click();
  await account.getByRole('button', { name: 'Remove the token' }).click();
  await account.getByText('Not signed in').waitFor();
});

test('the switch, the base URL and the gate are saved from the page', async () => {
  const [first, second] = [await startGitHub(), await startGitHub()];
  const host = await startCompanion(first.apiUrl);
  const page = await openApp(host, { colorScheme: 'dark' });
  const content = await openSettingsPage(page, 'GitHub');
  const saved = (namespace, value) =>
    eventually(async () => expect(await host.call(`${namespace}/settings/read`)).toMatchObject({ value }));
  const saveAddress = async (url) => {
    await content.getByLabel('Base URL').fill(url);
    await page.keyboard.press('Enter');
  };

  await content.getByRole('switch', { name: 'Open, edit and comment on issues' }).click();
  await saved('github-tools', { enableIssueWrites: false });
  await content.getByLabel('Wait between releases').selectOption('60');
  await content.getByRole('switch', { name: 'Refuse commits' }).click();
  await saved('github-tools', { actionsGuardTagCooldownMinutes: 60, actionsGuardRefuseOnInProgress: false });
  await content.getByLabel('Allowed repositories').fill('https://github.com/acme/site.git, tools/*,');
  await content.getByLabel('Folder for clones').fill('clones');
  await saveAddress(first.apiUrl);
  await saved('github-tools', { allowedRepositories: ['acme/site', 'tools/*'], workspaceRoot: 'clones' });
  await content.getByText('off while there are allowed repositories').first().waitFor({ state: 'attached' });
  await content.getByLabel('Allowed repositories').fill('acme/site, shop');
  await saveAddress('not an address');
  await content.getByText('Base URL: Give an https address').waitFor();
  await content.getByText('Allowed repositories, item 2: Give owner/name').waitFor();
  await screenshot(page, 'github-refused');
  await content.getByRole('button', { name: 'Discard changes' }).click();
  await saveAddress(second.server.url);
  await content.getByText("did not answer as GitHub's API does").waitFor();
  await saveAddress(` ${second.apiUrl}/ `);
  await content.getByText(`Signed in to ${new URL(second.apiUrl).host}`).waitFor();

  await content.getByLabel('Calls to stop').selectOption('all');
  await content.getByLabel('When one is stopped').selectOption('deny');
  for (const tool of ['github_get_me', 'github_get_issue']) {
    await content.getByLabel('Exempt tools').selectOption(tool);
    await content.getByRole('button', { name: 'Exempt it' }).click();
  }
  await saved('github-gate', {
    mode: 'all',
    action: 'deny',
    excludeTools: ['github_get_me', 'github_get_issue'],
  });
  await content.getByRole('button', { name: 'Stop exempting github_get_me' }).click();
  await saved('github-gate', { excludeTools: ['github_get_issue'] });
});

test('in Chinese and narrow, it shows an unreachable server, a token from the environment and a missing gate', async () => {
  const github = await startGitHub();
  const host = await startCompanion(github.apiUrl, {
    credentials: {},
    env: { GITHUB_TOKEN: TOKEN },
    rows: [{ id: 'github-permission-gate', disabled: true }],
  });
  await github.close();
  const page = await openApp(host, { locale: 'zh-CN' });
  const content = await openSettingsPage(page, 'GitHub');
  await page.setViewportSize({ width: 600, height: 1100 });
  await content.getByText('无法连接到 GitHub').waitFor();
  await content.getByText('由环境变量设置').waitFor();
  await content.getByText('权限门未加载').waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  await screenshot(page, 'github-zh-narrow');

  await github.server.reopen();
  await content.getByRole('button', { name: '重试' }).click();
  await content.getByText('已以 acme 的身份登录').waitFor();
});

test('an issue is created only when the user allows it in the page', async () => {
  const github = await startGitHub();
  const host = await startCompanion(github.apiUrl);
  const session = await host.newSession();
  await session.ask('Hello');
  const page = await openApp(host);
  await openSession(page);
  host.model.script = calling('github_create_issue', {
    ...SITE,
    title: '<img src=x> breaks',
    body: 'On reload.',
    labels: ['bug'],
  });
  const answer = async (button) => {
    await session.send('Report it');
    await page.getByText('create an issue in acme/site. Labels: bug. Title: “<img src=x> breaks”').waitFor();
    expect(github.requests).toEqual([]);
    await screenshot(page, 'github-approval');
    await page.getByRole('button', { name: button }).click();
    const { text } = await session.finishedTurn();
    await page.locator('[data-approval-key]').waitFor({ state: 'detached' });
    return text;
  };

  expect(await answer('Reject')).toContain('the user rejected');
  expect(await answer('Allow once')).toContain('Created issue acme/site#1');
  expect(issuesOf(github.world.repository('acme/site'))).toMatchObject([{ title: '<img src=x> breaks' }]);
});
