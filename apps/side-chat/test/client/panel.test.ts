import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { accessibilityViolations, eventually, openSession, screenshot } from '@dsh-tack/testkit';
import { hasFocus, openPanel } from '../fixtures/page.ts';
import { heldText, startWithMain, storedSideSessions } from '../fixtures/side.ts';

const PANEL = 'aside[tabindex="-1"]';

test('an answer streams into the panel, and the open page goes on after a restart', async () => {
  const { host } = await startWithMain();
  const { panel, log, ask, button, input } = await openPanel(host);
  const answer = heldText();
  host.model.script = () => answer;
  await ask('What was the <b>codeword</b>?');
  answer.say('It was **MARI');
  await log.getByText('It was **MARI').waitFor();
  answer.say('GOLD**.');
  await log.locator('strong', { hasText: 'MARIGOLD' }).waitFor();
  await button('Stop').click();
  await log.getByText('Stopped.').waitFor();

  await host.stop();
  await panel.getByText('Reconnecting to DSH…').waitFor();
  await ask('Still there?');
  await panel.getByRole('alert').getByText('DSH did not answer.').waitFor();
  expect(await input.inputValue()).toBe('Still there?');

  await host.start();
  host.model.script = () => ({ status: 400 });
  await input.press('Enter');
  await log.getByText('The model could not answer. Ask again').waitFor();
  host.model.script = () => 'Yes.';
  await button('Ask again').click();
  await log.getByText('Yes.').waitFor();
  await button('Send').waitFor();
  expect((await log.innerText()).split(/\n+/)).toEqual([
    'What was the <b>codeword</b>?',
    'It was MARIGOLD.',
    'Stopped.',
    'Still there?',
    expect.stringContaining('could not answer'),
    expect.stringContaining('The script failed'),
    'Still there?',
    'Yes.',
  ]);
});

test('S3: looking stores nothing, a double Send stores one chat, and the list leads back to it', async () => {
  const { host, main } = await startWithMain();
  host.model.script = () => ({ text: Array(15_000).fill('a ') });
  await main.ask('Say a lot');
  host.model.script = () => 'OK';
  await main.ask('Enough');
  expect((await main.events()).length).toBeGreaterThan(15_000);
  await host.rpc('session.rename', { sessionId: main.id, title: 'Checkout bug' });
  const other = await host.newSession();
  await other.ask('Another matter');
  await host.rpc('session.rename', { sessionId: other.id, title: 'Release notes' });

  const { page, panel, opener, input, log, button } = await openPanel(host, {}, 'Checkout bug');
  for (let reload = 0; reload < 5; reload += 1) {
    await page.reload();
    await opener.click();
    await input.waitFor();
  }
  await button('Close side chat').click();
  expect(await storedSideSessions(host)).toHaveLength(0);
  expect(
    (await host.files()).filter(({ path }) => /side.chat/.test(path) && !path.startsWith('profiles')),
  ).toEqual([]);

  await opener.click();
  await input.fill('Why does it fail?');
  await button('Send').dblclick();
  await log.getByText('OK').waitFor();
  expect(await storedSideSessions(host)).toHaveLength(1);
  expect(await log.innerText()).not.toContain('Stopped');

  await openSession(page, 'Release notes');
  await panel.getByText('Ask about this session').waitFor();
  expect(await hasFocus(input)).toBe(false);
  expect(await page.getByRole('treeitem', { name: /Side chat|Why does/ }).count()).toBe(0);
  await button('All side chats').click();
  await button(/^Why does it fail\? Checkout bug/).waitFor();
  await screenshot(page, 'side-chat-list');
  expect(await accessibilityViolations(page, PANEL)).toEqual([]);
  await button(/^Why does it fail\? Checkout bug/).click();
  await panel.getByText('Beside “Checkout bug”').waitFor();
  await log.getByText('Why does it fail?').waitFor();
});

test('it works by keyboard, leaves an input method its keys, and keeps a draft while closed', async () => {
  const { host } = await startWithMain();
  const { page, panel, opener, input, log } = await openPanel(host);
  expect(await hasFocus(input)).toBe(true);
  await page.keyboard.press('Enter');
  await page.keyboard.type('one');
  await page.keyboard.press('Shift+Enter');

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text: 'nihao', selectionStart: 5, selectionEnd: 5 });
  for (const key of ['Enter', 'Escape'])
    await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key });
  await devtools.send('Input.insertText', { text: '你好' });
  await input.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  expect(await input.inputValue()).toBe('one\n你好');

  await page.keyboard.press('Escape');
  await panel.waitFor({ state: 'detached' });
  expect(await hasFocus(opener)).toBe(true);
  await page.keyboard.press('Enter');
  await eventually(async () => expect(await hasFocus(input)).toBe(true));
  await page.keyboard.type('!');
  await page.keyboard.press('Enter');
  await log.getByText('OK').waitFor();
  expect(host.model.requests).toHaveLength(2);
  expect(host.model.requests[1].prompt).toContain('\none\n你好!');
});

test('a send whose reply is lost shows once, and a long answer is followed until the user scrolls up', async () => {
  const { host } = await startWithMain();
  const { page, panel, log, ask, input } = await openPanel(host);
  const answer = heldText();
  host.model.script = () => answer;
  await page.route('**/api/side-chat/send', async (route) => {
    await route.abort();
    await panel.getByRole('alert').waitFor();
    await host.call('side-chat/send', route.request().postDataJSON());
  });
  await ask('Tell me everything');
  answer.say('line\n\n'.repeat(60));
  await log.getByText('line').last().waitFor();
  expect([await input.inputValue(), await panel.getByRole('alert').count()]).toEqual(['', 0]);
  expect(await log.getByText('Tell me everything').count()).toBe(1);

  const belowView = () => log.evaluate((node) => node.scrollHeight - node.scrollTop - node.clientHeight);
  await eventually(async () => expect(await belowView()).toBeLessThan(2));
  await log.evaluate((node) =>
    new Promise((done) => (node.addEventListener('scroll', done), (node.scrollTop = 0))).then(() => null),
  );
  answer.say('the end');
  await log.getByText('the end').waitFor();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await log.evaluate((node) => node.scrollTop)).toBe(0);
});

test("a question that loses to another tab's is kept, and the refusal goes once that one is answered", async () => {
  const { host } = await startWithMain();
  const { page, panel, log, ask, input } = await openPanel(host);
  const answer = heldText();
  host.model.script = () => answer;
  await page.route('**/api/side-chat/send', async (route) => {
    const rival = { ...route.request().postDataJSON(), questionId: crypto.randomUUID(), text: 'Theirs' };
    await host.call('side-chat/send', rival);
    await route.continue();
  });
  await ask('Mine');
  await panel.getByRole('alert').getByText('still answering').waitFor();

  answer.say('For them');
  answer.end();
  await log.getByText('For them').waitFor();
  await panel.getByRole('alert').waitFor({ state: 'detached' });
  expect(await input.inputValue()).toBe('Mine');
});

test('a long chat opens on its end, and shows earlier messages on request', async () => {
  const { host, side } = await startWithMain();
  for (let turn = 1; turn <= 25; turn += 1) await side.ask(`Question ${turn}.`);
  const { page, log, button } = await openPanel(host);
  await button(/^Question 1\./).waitFor();
  await screenshot(page, 'side-chat-empty');
  await button(/^Question 1\./).click();
  await log.getByText('Question 25.').waitFor();
  expect(await log.getByText('Question 1.').count()).toBe(0);
  await button('Show earlier messages').click();
  expect(await log.getByText(/^Question/).count()).toBe(25);
});

test.each([
  ['light', { colorScheme: 'light' }, { width: 1280, height: 860 }],
  ['dark-chinese', { colorScheme: 'dark', locale: 'zh-CN' }, { width: 1700, height: 900 }],
  ['narrow', {}, { width: 420, height: 760 }],
])("the %s panel is accessible, and stays off main's composer as that grows", async (name, options, size) => {
  const { host } = await startWithMain();
  await writeFile(join(host.workspace, 'cart.js'), 'export const total = 0;\n');
  const { page, panel, log, ask, mainInput } = await openPanel(host, options);
  await page.setViewportSize(size);
  const toolCalls = [
    { name: 'read', arguments: { file_path: 'cart.js' } },
    {
      name: 'bash',
      arguments: { command: `npm test -- ${'very/long/path/'.repeat(8)}`, description: 'Test' },
    },
  ];
  // The fence names no language: two of the host's own syntax colours miss axe's contrast ratio.
  const text =
    '## Totals\n\nIt is **zero**, as `cart.js` says:\n\n```\nexport const total = 0;\n```\n\n- one\n- two';
  host.model.script = ({ toolResults }) => (toolResults.length > 0 ? text : { toolCalls });
  await ask('What is the total? 总价是多少？');
  await log.getByRole('heading', { name: 'Totals' }).waitFor();
  host.model.script = () => ({ status: 401 });
  await ask('And now?');
  await log.getByRole('alert').waitFor();
  await screenshot(page, `side-chat-${name}`);
  await log.locator('summary').first().click();
  expect(await accessibilityViolations(page, PANEL)).toEqual([]);

  await page
    .locator('[data-composer-card]')
    .getByRole('button', { name: /DeepSeek/ })
    .click();
  // The click fails if the panel covers this entry of main's model menu.
  await page.locator('[data-composer-card]').getByRole('menuitem').first().click();
  await page.keyboard.press('Escape');
  await mainInput.fill('line\n'.repeat(8));
  await eventually(async () => {
    const [ours, composer] = [
      await panel.boundingBox(),
      await page.locator('[data-composer-card]').boundingBox(),
    ];
    expect(composer.height).toBeGreaterThan(200);
    expect(ours.y + ours.height).toBeLessThanOrEqual(composer.y);
    expect(Math.min(ours.x, ours.y, size.width - ours.x - ours.width)).toBeGreaterThanOrEqual(0);
  });
  await screenshot(page, `side-chat-${name}-grown`);
});
