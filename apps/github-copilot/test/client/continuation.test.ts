import { beforeAll, expect, test } from '@jest/globals';
import { CLIENT_IDS, newAccount } from '@dsh-tack/stand-ins/copilot';
import {
  accessibilityViolations,
  eventually,
  openApp,
  openSession,
  openSettingsPage,
  screenshot,
} from '@dsh-tack/testkit';
import { runCommand } from '../continuation/commands.ts';
import { startCopilotHost } from '../copilot-host.ts';

const LONG = 'Go. '.repeat(500);
let rig, session, work;

beforeAll(async () => {
  rig = await startCopilotHost({ token: null });
  await rig.signIn(CLIENT_IDS.oauthApp);
  work = (await rig.signIn(CLIENT_IDS.oauthApp, 'github.com', newAccount({ login: 'at-work' }))).id;
  const other = await rig.host.newSession();
  await other.ask('Hello');
  await rig.host.rpc('session.rename', { sessionId: other.id, title: 'Another provider' });
  session = await rig.session('rowan-responses');
  await session.ask(LONG);
});

const call = (operation, input) => rig.call(operation, { session: session.id, ...input });
const standing = async () => [
  (await call('sessionAccount')).account === work,
  (await call('sessionContinuation')).on,
];
const becomes = (expected) => eventually(async () => expect(await standing()).toEqual(expected));

async function inspect(page, name, selector) {
  await screenshot(page, `copilot-${name}`);
  expect(await accessibilityViolations(page, selector)).toEqual([]);
}

/** Starts a compaction whose summary waits until `finish` is called. */
function heldCompaction() {
  const { promise, resolve } = Promise.withResolvers();
  rig.copilot.chats.script = () => promise;
  const done = runCommand(rig, session, '/compact');
  return async (reply) => {
    resolve(reply);
    await done;
    rig.copilot.chats.script = () => 'OK';
  };
}

test('the offer on a switch and on a refusal, and the life of each notice', async () => {
  const page = await openApp(rig.host);
  const notices = page.getByRole('region', { name: 'Copilot notices' });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const pick = (label) => page.getByLabel('Account for this session').selectOption({ label });
  await openSession(page);

  await page.locator('button[popovertarget]').click();
  await page.getByText('Visible-history continuation · On').click();
  await page.getByRole('switch', { name: 'Use in this session' }).click();
  await page.getByText('Visible-history continuation · Off').waitFor();
  await inspect(page, 'policy', '[popover]');
  await page.getByText('Visible-history continuation · Off').click();
  await pick('at-work');
  await page.getByText('Another account may refuse').waitFor();
  await inspect(page, 'switch-offer', '[popover]');
  await press('Cancel');
  expect(await standing()).toEqual([false, false]);
  await pick('at-work');
  await press('Keep off and switch');
  await becomes([true, false]);
  await page.keyboard.press('Escape');

  await session.ask('More');
  await notices.getByText('Copilot refused this session’s earlier reasoning').waitFor();
  await notices.getByText('the context meter may read too low').waitFor();
  await inspect(page, 'refused', 'section[aria-label="Copilot notices"]');
  rig.takeRequests();
  await press('Turn on visible-history continuation');
  await notices.getByText('Send your message again').waitFor();
  expect(rig.takeRequests()).toEqual([]);
  expect((await session.ask('More')).text).toBe('OK');
  await notices.waitFor({ state: 'hidden' });

  const finish = heldCompaction();
  await notices.getByText('Compacting the conversation').waitFor();
  await notices.getByText('Earlier reasoning is left out').waitFor();
  await screenshot(page, 'copilot-compacting');
  await page.route('**/github-copilot/notices', (route) => route.abort());
  await notices.getByText('status is unknown').waitFor();
  await page.unrouteAll();
  await rig.host.rpc('session.cancel', { sessionId: session.id });
  await notices.getByText('Compaction cancelled').waitFor();
  await finish('Too late');
  await notices.getByRole('button', { name: 'Close' }).click();

  await page.clock.install();
  await openSession(page, 'Another provider');
  await page.locator('button[popovertarget]').waitFor({ state: 'hidden' });
  const asked = [];
  page.on('request', (request) => request.url().includes('/github-copilot/notices') && asked.push(request));
  await page.clock.fastForward(5000);
  expect(asked).toEqual([]);
  await openSession(page);
  await eventually(() => expect(asked.length).toBeGreaterThan(1));
  expect(await notices.isVisible()).toBe(false);

  // The host refuses a summary that is longer than what it replaces.
  await heldCompaction()(LONG.repeat(5));
  await notices.getByText('DSH could not use the summary').waitFor();
  await page.clock.fastForward(9000);
  expect(await notices.isVisible()).toBe(true);

  await heldCompaction()('A summary');
  await notices.getByText('Compaction completed').waitFor();
  await eventually(async () => {
    await page.clock.fastForward(8000);
    expect(await notices.isVisible()).toBe(false);
  });
});

test('in Chinese, dark and narrow: a refusal, turning it on with a switch, and the default', async () => {
  await call('chooseAccount', { account: work });
  await session.ask(LONG);
  await call('chooseContinuation', { on: false });
  await call('chooseAccount', { account: null });
  await session.ask('More');
  await runCommand(rig, session, '/compact');
  const page = await openApp(rig.host, { locale: 'zh-CN', colorScheme: 'dark' });
  await openSession(page);
  const content = await openSettingsPage(page, 'GitHub Copilot');
  await content.getByText('更多：').click();
  await content.getByRole('switch', { name: '在新会话中使用', checked: true }).click();
  await content.getByRole('switch', { name: '在新会话中使用', checked: false }).waitFor();
  await page.keyboard.press('Escape');

  await page.setViewportSize({ width: 420, height: 860 });
  await page.getByText('压缩失败（Copilot 拒绝了历史）').waitFor();
  await inspect(page, 'zh-refused', 'section[aria-label="Copilot 通知"]');
  await page.locator('button[popovertarget]').click();
  await page.locator('[popover] select').selectOption({ label: 'at-work' });
  await page.getByRole('button', { name: '开启并切换' }).waitFor();
  await inspect(page, 'zh-switch-offer', '[popover]');
  await page.getByRole('button', { name: '开启并切换' }).click();
  await becomes([true, true]);
  await page.getByText('可见历史续接已开启').waitFor();
});
