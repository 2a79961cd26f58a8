import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import {
  accessibilityViolations,
  eventually,
  openApp,
  openSession,
  openSettingsPage,
  screenshot,
  startDemo,
} from '@dsh-tack/testkit';

test('a newcomer pairs, sends a task and a picture, approves and gets a file, and a stranger cannot', async () => {
  const demo = await startDemo('channels');
  const [, chatUrl] = /Open (http:\S+) which stands in/.exec(demo.output);
  const [codeTask, pictureTask, fileTask] = [...demo.output.matchAll(/`(.+?)`/g)].map(([, task]) => task);
  const app = await openApp(demo);
  const chat = await app.context().newPage();
  await chat.goto(chatUrl);
  const answers = chat.locator('#log .bot');
  const hears = (words) => answers.filter({ hasText: words }).waitFor();
  const send = async (words, label = 'You') => {
    await chat.getByLabel('Write as').selectOption({ label });
    await chat.getByRole('textbox').fill(words);
    await Promise.all([chat.waitForResponse('**/write'), chat.getByRole('button', { name: 'Send' }).click()]);
  };

  const settings = await openSettingsPage(app, 'Channels');
  await settings.getByRole('button', { name: 'Get a pairing code' }).click();
  await send(await settings.getByLabel('Pairing code').innerText());
  await hears('Paired');
  await settings.getByText('Paired with 4242').waitFor();

  await Promise.all([chat.waitForFunction(() => document.querySelector('#log .draft')), send(codeTask)]);
  await screenshot(chat, 'channels-demo-draft');
  await hears('export function total(items)');
  expect(await chat.locator('#log .draft').count()).toBe(0);

  await chat.getByRole('button', { name: 'Attach a sample picture' }).click();
  await eventually(async () => expect(await chat.getByLabel('Attachment').inputValue()).toContain('sample'));
  await send(pictureTask);
  await hears('the picture reached it');

  await send(fileTask);
  const allow = answers.getByRole('button', { name: /^Allow/ });
  await allow.waitFor();
  await screenshot(chat, 'channels-demo-approval');
  expect(await accessibilityViolations(chat, 'main')).toEqual([]);
  await allow.click();
  const [download] = await Promise.all([
    chat.waitForEvent('download'),
    answers.getByRole('link', { name: 'cart.js' }).click(),
  ]);
  expect(await text(await download.createReadStream())).toContain('export function total(items)');
  await hears('There it is.');
  await screenshot(chat, 'channels-demo-chat');

  await send(codeTask, 'A stranger');
  await settings.getByText('A message from 666 was ignored').waitFor();
  await eventually(async () => expect(await chat.locator('#log > *').allInnerTexts()).toEqual([codeTask]));

  await settings.getByRole('button', { name: 'Stop' }).click();
  await settings.getByText('Stopped').waitFor();
  await send('Hello');
  await demo.restart();
  await app.reload();
  await openSession(app);
  await app.getByText('There it is.').waitFor();
  await (await openSettingsPage(app, 'Channels')).getByRole('button', { name: 'Start', exact: true }).click();
  await hears('I only know these tasks');
  expect(await answers.filter({ hasText: 'This is cart.js' }).count()).toBe(1);
});
