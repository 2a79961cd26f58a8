import { expect, test } from '@jest/globals';
import { accessibilityViolations, eventually, screenshot, startHost } from '@dsh-tack/testkit';
import { echo, OWNER, startTelegram } from '../channel.ts';
import { hasFocus, openChannels, savedBindings } from './settings-page.ts';

test('a newcomer goes from an empty page to an answer in Telegram, and back to an empty page', async () => {
  const telegram = await startTelegram();
  const bot = telegram.addBot();
  const host = await startHost({ plugins: ['channels'], script: echo });
  host.watchSecret(bot.token);
  await host.newSession();
  const { page, content, button, press, field, sees, unfold } = await openChannels(host, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });

  await sees('There is no binding yet');
  await press('Add a binding');
  await eventually(async () => expect(await field('Project').inputValue()).toBe(host.workspace));
  expect(await hasFocus(field('Platform'))).toBe(true);
  await screenshot(page, 'channels-new');
  await unfold('More settings');
  await field('API address').fill('not an address');
  await press('Save');
  await sees('Give an https address');
  await field('API address').fill(telegram.server.url);
  expect(await accessibilityViolations(page)).toEqual([]);
  await field('API address').press('Enter');
  await sees('Stopped');
  expect(await hasFocus(button('Edit'))).toBe(true);
  const [{ credentialRef, ...binding }] = await savedBindings(host);
  expect(binding).toMatchObject({ platform: 'telegram', enabled: false, apiBaseUrl: telegram.server.url });
  expect(telegram.calls).toEqual([]);

  await field('Bot token').fill(`${bot.token}x`);
  await press('Save');
  await sees('The platform does not accept the token');
  await field('Bot token').fill(` ${bot.token} `);
  await press('Save');
  await sees('The token belongs to @our_bot');

  await press('Start and get a pairing code');
  await press('Copy code');
  await button('Copied').waitFor();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  expect(await field('Pairing code').innerText()).toBe(code);
  bot.write({ from: OWNER, text: 'task early' });
  await sees('A message from 4242 was ignored');
  await screenshot(page, 'channels-pairing');
  expect(await accessibilityViolations(page)).toEqual([]);
  bot.write({ from: OWNER, text: code });
  await sees('Paired with 4242');
  expect(await content.getByText('was ignored').count()).toBe(0);
  bot.write({ from: OWNER, text: 'task one' });
  await eventually(() => expect(bot.sent.at(-1)).toMatchObject({ text: 'Done: task one' }));
  await screenshot(page, 'channels-paired');

  await press('Remove the owner 4242');
  await sees('There is no owner yet');
  await press('Get a pairing code');
  await button('Copy code').waitFor();
  const later = Date.now() + 11 * 60_000;
  await page.clock.setFixedTime(later);
  await host.evaluate((_ctx, ahead) => {
    const now = Date.now;
    Date.now = () => now() + ahead;
  }, later - Date.now());
  await sees('The code ran out');

  await press('Stop');
  await sees('Stopped · @our_bot');
  await press('Remove binding');
  await sees('Remove this binding and its stored token?');
  await press('Yes, remove it');
  await sees('There is no binding yet');
  // The page shows an edit while it is still being saved.
  await eventually(async () => {
    expect(await savedBindings(host)).toEqual([]);
    const stored = await host.evaluate((ctx, ref) => ctx.credentials.describe(ref), credentialRef);
    expect(stored).toMatchObject({ configured: false });
  });
});
