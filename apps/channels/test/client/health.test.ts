import { expect, test } from '@jest/globals';
import { accessibilityViolations, screenshot } from '@dsh-tack/testkit';
import { failNext, never, OWNER, startChannel, taskOf } from '../channel.ts';
import { CHINESE_AND_DARK, NARROW, openChannels, partOf } from './settings-page.ts';

test('what is unresolved is resent or discarded, and a problem is told in both languages', async () => {
  let isSlow = true;
  const { host, telegram, bot, ask, write, texts, modelCalls, reaches, quiet, setToken } = await startChannel(
    {
      script: (request) =>
        taskOf(request) === 'task slow' && isSlow ? never() : `\`<b>${taskOf(request)}</b>\``,
    },
  );
  const copiesOf = (task) => texts().filter((text) => text === `<b>${task}</b>`).length;
  failNext(telegram, 'sendMessage', 'then-cut');
  await ask('task cut');
  bot.blockedBy.add(OWNER);
  for (const task of ['task refused', 'task barred', 'task banned']) await ask(task);
  bot.blockedBy.clear();
  write('task slow');
  await modelCalls(5);
  await host.kill();
  isSlow = false;
  await host.start();

  const { page, content, press, sees } = await openChannels(host);
  const row = (text) => content.getByRole('listitem').filter({ hasText: text });
  const settle = async (text, button) => {
    await partOf(row(text)).press(button);
    await row(text).waitFor({ state: 'detached' });
    await quiet();
  };
  await sees('Unresolved: 5');
  await sees('Last contact');
  expect(await row('<b>task cut</b>').innerText()).toContain('Resend shows it twice');
  expect(await row('task slow').innerText()).toContain('may repeat that work');
  expect(await row('task refused').innerText()).toContain('blocked by the user');
  await screenshot(page, 'channels-unresolved');
  expect(await accessibilityViolations(page)).toEqual([]);

  await settle('task cut', 'Resend');
  await settle('task slow', 'Resend');
  await settle('task refused', 'Discard');
  expect(['task cut', 'task slow', 'task refused'].map(copiesOf)).toEqual([2, 1, 0]);

  await setToken(`${bot.token}x`);
  await sees('The platform does not accept the token');
  const chinese = await openChannels(host, CHINESE_AND_DARK);
  await chinese.sees('平台不接受这个令牌');
  await chinese.sees('这条回复被拒收');
  await chinese.page.setViewportSize(NARROW);
  expect(await accessibilityViolations(chinese.page)).toEqual([]);
  await screenshot(chinese.page, 'channels-dark-narrow-zh');

  await setToken(bot.token);
  await sees('Last problem');
  await press('Discard all');
  await sees('Discard these 2 items?');
  await press('Discard all');
  await reaches({ unresolved: [] });

  await host.kill();
  await sees('DSH did not answer');
  expect(await content.getByText('Running ·').count()).toBe(0);
});
