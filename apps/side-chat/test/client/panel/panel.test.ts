import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually, screenshot } from '@dsh-tack/testkit';
import { addSession, hasFocus, panelOf, sharePage } from '../../fixtures/page.ts';
import { heldText, shareHost } from '../../fixtures/side.ts';

// The first test needs a page whose panel was never open, and the last leaves it a later release's tabs.
const nextMain = shareHost();
const { showMain, showPanel } = sharePage();

const expectFocus = (locator) => eventually(async () => expect(await hasFocus(locator)).toBe(true));

test('S5: a waiting approval shows as a badge, after a reload, beside another session and beside none', async () => {
  const { host, main, side } = await nextMain();
  const other = await addSession(host, 'Release notes');
  const write = { name: 'write', arguments: { file_path: 'new.txt', content: 'written' } };
  host.model.script = ({ toolResults }) => (toolResults.length > 0 ? 'Wrote it' : { toolCalls: [write] });
  await host.call('side-chat/send', {
    chatId: side.chatId,
    mainId: main.id,
    questionId: crypto.randomUUID(),
    text: 'Write it',
    start: { mode: 'ask' },
  });

  const { page, panel, opener, log, button } = await showMain(host, other, 'Release notes');
  const badge = opener.getByRole('img', { name: 'Waiting for you' });
  await badge.waitFor();
  await page.reload();
  await badge.waitFor();
  await screenshot(page, 'side-chat-badge');
  await opener.click();
  await panel.getByText('Beside “Scripted session”').waitFor();
  await button(/^Allow/).waitFor();
  await button('New side chat').click();
  await panel.getByText('A side chat is waiting for you.').waitFor();
  await screenshot(page, 'side-chat-waiting');

  await page
    .getByRole('button', { name: /^New session$/i })
    .last()
    .click();
  await panel.waitFor({ state: 'detached' });
  await screenshot(page, 'side-chat-waiting-alone');
  await page.getByRole('button', { name: 'Show', exact: true }).click();
  await button(/^Allow/).click();
  await log.getByText('Wrote it').waitFor();
  expect(await readFile(join(host.workspace, 'new.txt'), 'utf8')).toBe('written');
  await opener.click();
  await eventually(async () => expect(await opener.getByRole('img').count()).toBe(0));
});

test('the shortcut and Escape take the focus there and back, and leave an input method its keys', async () => {
  const { host, main } = await nextMain();
  const { page, panel, opener, input, mainInput } = await showMain(host, main);
  await mainInput.fill('Half a thought');
  await page.keyboard.press("Control+'");
  await expectFocus(input);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text: 'nihao', selectionStart: 5, selectionEnd: 5 });
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Escape' });
  await devtools.send('Input.insertText', { text: '你好' });
  expect(await input.inputValue()).toBe('你好');

  await mainInput.focus();
  await page.keyboard.press("Control+'");
  await expectFocus(input);
  await page.keyboard.press("Control+'");
  await panel.waitFor({ state: 'detached' });
  await expectFocus(mainInput);
  expect(await mainInput.inputValue()).toBe('Half a thought');

  await opener.press('Enter');
  await expectFocus(input);
  await page.keyboard.press('Escape');
  await panel.waitFor({ state: 'detached' });
  await expectFocus(opener);
});

test('tabs hold several chats, survive a reload, work by keyboard and tell of a finished answer', async () => {
  const { host, main } = await nextMain();
  const { page, panel, opener, log, ask, button, tabs, input, title } = await showPanel(host, main);
  const expectTabs = (...titles) =>
    eventually(async () => expect(await tabs.allInnerTexts()).toEqual(titles));
  const slow = heldText();
  host.model.script = ({ prompt }) => (prompt.includes('Slow') ? slow : 'Quick answer');
  await ask('Slow');
  slow.say('Slow ans');
  await log.getByText('Slow ans').waitFor();
  await button('New side chat').click();
  await ask('Quick');
  await log.getByText('Quick answer').waitFor();
  await button('New side chat').click();
  await button('New side chat').click();
  await input.fill('Not sent');
  await expectTabs('Slow', 'Quick', 'New chat');

  await page.reload();
  await expectTabs('Slow', 'Quick', 'New chat');
  expect([await input.inputValue(), await hasFocus(input)]).toEqual(['Not sent', false]);
  await tabs.first().getByRole('img', { name: 'Working' }).waitFor();
  await opener.click();
  await opener.getByRole('img', { name: 'Working' }).waitFor();
  slow.say('wer');
  slow.end();
  await opener.getByRole('img', { name: 'Finished' }).click();
  await log.getByText('Slow answer').waitFor();

  const second = panelOf(await page.context().newPage());
  await second.page.goto(host.url);
  await second.opener.click();
  await second.button('New side chat').click();
  await expectTabs('Slow', 'Quick', 'New chat', 'New chat');
  await log.getByText('Slow answer').waitFor();
  await second.tabs.last().press('Delete');
  await expectTabs('Slow', 'Quick', 'New chat');
  await second.page.close();

  await tabs.first().press('ArrowRight');
  await log.getByText('Quick answer').waitFor();
  await expectFocus(tabs.nth(1));
  await page.keyboard.press('Delete');
  await expectTabs('Slow', 'New chat');
  await expectFocus(tabs.nth(1));
  await tabs.nth(1).getByTitle('Close tab').click();
  await log.getByText('Slow answer').waitFor();
  await expectFocus(input);

  await page.evaluate(() => {
    localStorage.setItem('dsh-tack.side-chat.tabs', '{"format":1,"value":[["a",{"tabs":7}]]}');
    localStorage.setItem('dsh-tack.side-chat.place', '{"left":');
  });
  await page.reload();
  await panel.getByRole('button', { name: new RegExp(`^Quick ${title}`) }).waitFor();

  const later = { 'dsh-tack.side-chat.tabs': '{"format":2}', 'dsh-tack.side-chat.drafts': '{"format":2}' };
  await page.evaluate((items) => void Object.assign(localStorage, items), later);
  await page.reload();
  await panel.getByRole('alert').getByText('later release').waitFor();
  await screenshot(panel, 'side-chat-later-release');
  await ask('Quick again');
  await log.getByText('Quick answer').waitFor();
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(later);
});
