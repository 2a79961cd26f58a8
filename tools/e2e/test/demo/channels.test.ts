import { expect, test } from '@jest/globals';
import {
  accessibilityViolations,
  eventually,
  openApp,
  openSession,
  openSettingsPage,
  screenshot,
} from '@dsh-tack/testkit';
import { startDemo } from './start-demo.ts';

test('a newcomer runs the agent from the stand-in chat, and a stranger cannot', async () => {
  const demo = await startDemo('channels');
  const [, chatUrl] = /Open (http:\S+) which stands in/.exec(demo.output);
  const [, task] = /send `(.+?)`/.exec(demo.output);
  const app = await openApp(demo);
  const chat = await app.context().newPage();
  await chat.goto(chatUrl);
  const answers = chat.locator('#log .bot');
  const send = async (label) => {
    await chat.getByLabel('Write as').selectOption({ label });
    await chat.getByRole('textbox').fill(task);
    await chat.getByRole('button', { name: 'Send' }).click();
    await chat.getByRole('log').getByText(task).first().waitFor();
  };

  await send('The owner');
  expect(await answers.innerText()).toContain('export function total(items)');
  await screenshot(chat, 'channels-demo-chat');
  expect(await accessibilityViolations(chat, 'main')).toEqual([]);
  await openSession(app);
  await app.getByText('This is cart.js').waitFor();

  await send('A stranger');
  const settings = await openSettingsPage(app, 'Channels');
  await settings.getByText('Running · @shop_demo_bot').waitFor();
  await settings.getByText('A message from 666 was ignored').waitFor();
  expect(await answers.count()).toBe(0);

  await settings.getByRole('button', { name: 'Stop' }).click();
  await settings.getByText('Stopped').waitFor();
  await send('The owner');
  await demo.restart();
  await app.reload();
  await openSession(app);
  await app.getByText('This is cart.js').waitFor();
  await (await openSettingsPage(app, 'Channels')).getByRole('button', { name: 'Start' }).click();
  await eventually(async () =>
    expect(await answers.allInnerTexts()).toEqual(Array(2).fill(expect.stringContaining('This is cart.js'))),
  );
});
