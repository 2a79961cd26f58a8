import { expect, test } from '@jest/globals';
import { CLIENT_IDS, MODELS } from '@dsh-tack/stand-ins/copilot';
import { accessibilityViolations, openApp, openSettingsPage, screenshot } from '@dsh-tack/testkit';
import { startCopilotHost } from '../copilot-host.ts';

const USER_CODE = /^\w{4}-\w{4}$/;

async function open(rig, options) {
  const page = await openApp(rig.host, options);
  const content = await openSettingsPage(page, 'GitHub Copilot');
  const inspect = async (name) => {
    await screenshot(page, `copilot-${name}`);
    expect(await accessibilityViolations(page)).toEqual([]);
    expect(await content.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  };
  return { page, content, inspect, button: (name) => content.getByRole('button', { name, exact: true }) };
}

test('choosing an app, correcting a mistake, cancelling, signing in and signing out', async () => {
  const rig = await startCopilotHost({ token: null });
  const { page, content, inspect, button } = await open(rig);
  const signIn = button('Sign in with GitHub');
  expect(await signIn.isDisabled()).toBe(true);
  await content.getByLabel('GitHub address').press('Enter');
  expect(rig.copilot.world.traffic).toEqual([]);

  await content.getByLabel('My own app').check();
  await content.getByLabel('Client ID').fill('Ov23liMistyped000000');
  await signIn.click();
  await content.getByRole('alert').getByText('does not know this client ID').waitFor();
  await content.getByLabel('Client ID').fill(` ${CLIENT_IDS.oauthApp} `);
  await content.getByLabel('GitHub address').fill('gitlab.example');
  await signIn.click();
  await content.getByRole('alert').getByText('such as acme.ghe.com').waitFor();
  await inspect('mistake');

  await content.getByLabel('GitHub address').fill('https://Acme.ghe.com/');
  await signIn.click();
  await button('Cancel').click();
  await signIn.click();
  const code = await content.getByText(USER_CODE).textContent();
  const address = `${rig.copilot.servers.login.url}/login/device`;
  expect(await content.getByRole('link').getAttribute('href')).toBe(address);
  await content.getByText(address).waitFor();
  // A new window is what DSH Desktop hands to the system's browser.
  const [opened] = await Promise.all([page.waitForEvent('popup'), content.getByRole('link').click()]);
  await opened.waitForURL(address);
  expect(await opened.evaluate(() => window.opener)).toBeNull();
  await opened.close();
  await inspect('code');

  await page.reload();
  await openSettingsPage(page, 'GitHub Copilot');
  await content.getByText(code).waitFor();
  rig.copilot.login.decide(code);
  await content.getByText('Signed in as demo-user · acme.ghe.com').waitFor();
  await content.getByText('Not in the menu (1)').click();
  await content.getByText('Turned off in your Copilot settings').waitFor();

  await button('Sign out').click();
  await button('Sign in again').waitFor();
  await button('Remove').click();
  await button('Remove account').click();
  await signIn.waitFor();
});

test('in Chinese, dark and narrow: a denied sign-in, and then C7, a plan with no models', async () => {
  const models = MODELS.map((model) => ({ ...model, model_picker_enabled: false }));
  const rig = await startCopilotHost({ token: null, account: { models } });
  const { page, content, inspect, button } = await open(rig, { locale: 'zh-CN', colorScheme: 'dark' });
  await page.setViewportSize({ width: 560, height: 860 });
  await content.getByLabel('Copilot 编辑器应用').check();
  await button('使用 GitHub 登录').click();
  const denied = await content.getByText(USER_CODE).textContent();
  rig.copilot.login.decide(denied, 'denied');
  await content.getByText('登录已在 GitHub 上取消').waitFor();

  await button('使用 GitHub 登录').click();
  rig.copilot.login.decide(await content.getByText(USER_CODE).textContent());
  await content.getByText('已登录为 demo-user').waitFor();
  await content.getByText('你的套餐没有可选择的模型').waitFor();
  expect(await content.getByText('未验证').count()).toBe(4);

  await button('运行检查').click();
  await content
    .getByRole('table', { name: 'demo-user' })
    .getByText('套餐没有可选择的模型')
    .scrollIntoViewIfNeeded();
  await button('绑定文件夹').click();
  await button('移除').click();
  await inspect('zh-accounts');
});

test('an account from the config that has lost its seat says so once, and recovers on Refresh', async () => {
  const rig = await startCopilotHost({ account: { hasSeat: false } });
  const { content, inspect, button } = await open(rig, { colorScheme: 'dark' });
  await content.getByText('Needs attention').waitFor();
  expect(await content.getByRole('alert').allTextContents()).toEqual([
    expect.stringContaining('not licensed'),
  ]);
  expect(await button('Sign out').count()).toBe(0);
  await inspect('no-seat');

  rig.copilot.account.hasSeat = true;
  await button('Refresh models').click();
  await content.getByText('Cedar (Chat)').waitFor();
  await content.getByText('Signed in as demo-user').waitFor();
  expect(await content.getByRole('alert').count()).toBe(0);
});
