import { expect, test } from '@jest/globals';
import {
  accessibilityViolations,
  eventually,
  openApp,
  openSession,
  openSettingsPage,
  screenshot,
  startHost,
} from '@dsh-tack/testkit';
import { bash, echo, failNext, OWNER, startChannel, startTelegram } from '../channel.ts';

test('a binding is added, started, edited, stopped and removed on the page', async () => {
  const telegram = await startTelegram();
  const bot = telegram.addBot();
  const host = await startHost({ plugins: ['channels'], script: echo });
  host.watchSecret(bot.token);
  await host.newSession();
  const page = await openApp(host);
  const content = await openSettingsPage(page, 'Channels');
  const press = (name) => content.getByRole('button', { name, exact: true }).click();
  const field = (label) => content.getByLabel(label, { exact: true });
  const saved = async () => (await host.call('dsh-channels/settings/read')).value.bindings;

  await press('Add a binding');
  await eventually(async () => expect(await field('Workspace').inputValue()).toBe(host.workspace));
  await field('API address').fill('not an address');
  await press('Save');
  await content.getByText('Give an https address').waitFor();
  await screenshot(page, 'channels-new');
  await field('API address').fill(telegram.server.url);
  expect(await accessibilityViolations(page)).toEqual([]);
  await press('Save');
  await content.getByText('Stopped').waitFor();
  expect(await saved()).toMatchObject([{ id: 'phone', enabled: false, apiBaseUrl: telegram.server.url }]);

  await press('Start');
  await content.getByText('There is no bot token').waitFor();
  await field('Bot token').fill(` ${bot.token} `);
  await press('Save');
  await content.getByText('Running · @our_bot').waitFor();
  bot.write({ from: OWNER, text: 'task early' });
  await content.getByText('A message from 4242 was ignored').waitFor();

  await press('Edit');
  await field('Owners').fill('1');
  await press('Cancel');
  await press('Edit');
  expect(await field('Owners').inputValue()).toBe('');
  await field('Owners').pressSequentially('7, 4242');
  await field('Permissions').selectOption('read-only');
  await press('Save');
  await content.getByRole('button', { name: 'Edit' }).waitFor();
  expect(await saved()).toMatchObject([{ owners: ['7', '4242'], permissionPreset: 'read-only' }]);
  bot.write({ from: OWNER, text: 'task one' });
  await eventually(() => expect(bot.sent).toMatchObject([{ text: 'Done: task one' }]));

  await press('Stop');
  await content.getByText('Stopped · @our_bot').waitFor();
  await press('Remove binding');
  await press('Remove');
  await content.getByText('There is no binding yet').waitFor();
  expect(await saved()).toEqual([]);
});

test('the page shows what is unresolved or unsupported, in both languages and at any width', async () => {
  const { host, telegram, ask, reaches } = await startChannel({ script: () => 'A reply with `<b>tags</b>`' });
  failNext(telegram, 'sendMessage', 'then-cut');
  await ask('task one');
  const to = { id: 'team', platform: 'discord', enabled: true };
  await host.call('dsh-channels/settings/save', { edits: [{ path: ['bindings', 'team'], to }] });

  const page = await openApp(host);
  const content = await openSettingsPage(page, 'Channels');
  await content.getByText('A reply with <b>tags</b>').waitFor();
  await content.getByText('not supported by this version').waitFor();
  await screenshot(page, 'channels-light');
  expect(await accessibilityViolations(page)).toEqual([]);

  const chinese = await openApp(host, { locale: 'zh-CN', colorScheme: 'dark' });
  const translated = await openSettingsPage(chinese, '消息渠道');
  await translated.getByText('这条回复可能没有送达').waitFor();
  await chinese.setViewportSize({ width: 560, height: 900 });
  expect(await accessibilityViolations(chinese)).toEqual([]);
  await screenshot(chinese, 'channels-dark-narrow-zh');
  await translated.getByRole('button', { name: '知道了' }).click();
  await reaches({ unresolved: [] });
});

test('an approval that the chat was told of can be given in the web page', async () => {
  const { host, write, hears } = await startChannel({
    script: ({ toolResults: [result] }) =>
      result ??
      bash('echo allowed', { sandbox_permissions: 'danger-full-access', justification: 'To test it.' }),
  });
  const notice = expect.stringContaining('waiting for approval');
  write('task approve');
  await hears(notice);

  const page = await openApp(host);
  await openSession(page);
  await page.getByRole('button', { name: 'Allow once' }).click();
  await hears(notice, 'allowed');
});
