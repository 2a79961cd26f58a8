import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { accessibilityViolations, eventually, screenshot } from '@dsh-tack/testkit';
import { PANEL, sharePage } from '../../fixtures/page.ts';
import { heldText, shareHost } from '../../fixtures/side.ts';

const models = [{ id: 'deepseek-v4-flash' }, { id: 'vision', inputModalities: ['text', 'image'] }];

// The host lists skills at the first turn. One that is added later would depend on its watcher.
const nextMain = shareHost(
  async (host) => {
    await mkdir(join(host.workspace, 'my notes'));
    await writeFile(join(host.workspace, 'my notes/todo.md'), 'Milk');
    await mkdir(join(host.workspace, '.agents/skills/tidy'), { recursive: true });
    await writeFile(
      join(host.workspace, '.agents/skills/tidy/SKILL.md'),
      '---\nname: tidy\ndescription: Tidies up\n---\nSWEEP',
    );
  },
  { rows: [{ id: 'llm-deepseek', config: { models } }] },
);
const { showPanel } = sharePage();

test('an input method keeps its keys, and follow-ups wait, steer, are removed or come back on Stop', async () => {
  const { host, main } = await nextMain();
  const { page, panel, log, input, button } = await showPanel(host, main);
  const [first, second] = [heldText(), heldText()];
  const waiting = panel.getByRole('list', { name: 'Waiting messages' }).getByRole('listitem');
  host.model.script = () => first;
  await input.pressSequentially('one');
  await input.press('Shift+Enter');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text: 'nihao', selectionStart: 5, selectionEnd: 5 });
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter' });
  await devtools.send('Input.insertText', { text: '你好' });
  await input.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  expect(await input.inputValue()).toBe('one\n你好');
  await button('Send').dblclick();
  first.say('Thinking');
  await log.getByText('Thinking').waitFor();

  for (const [words, key] of [
    ['UNWANTED', 'Enter'],
    ['LATER', 'Enter'],
    ['NOW', 'Control+Enter'],
  ]) {
    await input.fill(words);
    await input.press(key);
  }
  await waiting.filter({ hasText: /Steering\s*NOW/ }).waitFor();
  await input.fill('Half a thought');
  await screenshot(panel, 'side-chat-waiting');
  await waiting.filter({ hasText: 'UNWANTED' }).getByRole('button', { name: 'Remove' }).dblclick();
  await eventually(async () => expect(await waiting.count()).toBe(2));

  host.model.script = () => second;
  first.end();
  second.say('Steered');
  await log.getByText('Steered').waitFor();
  // One more reaches the host after the click, and before the stop.
  await page.route('**/side-chat/stop', async (route) => {
    const [{ chatId }] = await host.call('side-chat/list');
    await host.call('side-chat/send', {
      chatId,
      mainId: main.id,
      questionId: crypto.randomUUID(),
      text: 'LAST',
    });
    await route.continue();
  });
  await button('Stop').click();
  await eventually(async () => expect(await input.inputValue()).toBe('Half a thought\n\nLATER\n\nLAST'));
  expect(host.model.requests).toHaveLength(3);
  expect(JSON.stringify(host.model.requests[2].body.messages).match(/你好|NOW|LATER|UNWANTED/g)).toEqual([
    '你好',
    'NOW',
  ]);
});

test('a draft survives a reload and a failed send, and a send whose reply is lost shows once', async () => {
  const { host, main } = await nextMain();
  const { page, panel, log, input, ask } = await showPanel(host, main);
  const file = panel.getByRole('list', { name: 'Attached files' }).getByText('notes.txt');
  await page.locator('[data-conversation-scroll]').getByText('OK', { exact: true }).hover();
  await page.getByRole('button', { name: 'Ask about this' }).last().click();
  await panel
    .locator('[type=file]')
    .setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('NOTED') });
  await file.waitFor();

  await page.route('**/api/side-chat/send', (route) => route.abort(), { times: 1 });
  await ask('Why?');
  await panel.getByRole('alert').getByText('DSH did not answer.').waitFor();
  await page.reload();
  await file.waitFor();
  expect([await input.inputValue(), await panel.locator('blockquote').innerText()]).toEqual(['Why?', 'OK']);

  const lost = Promise.withResolvers();
  await page.route(
    '**/api/side-chat/send',
    (route) => (lost.resolve(route.request().postDataJSON()), route.abort()),
  );
  await input.press('Enter');
  await panel.getByRole('alert').waitFor();
  await host.call('side-chat/send', await lost.promise);
  await file.waitFor({ state: 'detached' });
  await log.getByRole('button', { name: 'Copy answer' }).waitFor();
  expect([await input.inputValue(), await panel.getByRole('alert').count()]).toEqual(['', 0]);
  expect(await log.getByText('Why?').count()).toBe(1);
  expect(host.model.requests.at(-1).prompt).toContain('NOTED');
});

test('files, folders, sessions, skills and commands are completed, and a command is run', async () => {
  const { host, main } = await nextMain();
  const other = await host.newSession();
  await other.ask('The date is FRIDAY');
  await host.rpc('session.rename', { sessionId: other.id, title: 'Release plan' });
  const { page, panel, log, input, ask } = await showPanel(host, main);
  const option = (name: RegExp) => panel.getByRole('option', { name });

  await ask('/compact');
  await panel.getByRole('alert').getByText('Ask a question first').waitFor();
  await input.fill('/');
  await option(/tidy/).waitFor();
  await screenshot(panel, 'side-chat-completions');
  expect(await accessibilityViolations(page, PANEL)).toEqual([]);
  await input.press('Escape');
  await panel.getByRole('listbox').waitFor({ state: 'detached' });
  await input.pressSequentially('ti');
  await option(/tidy/).click();
  await page.keyboard.insertText('@my');
  await option(/Folder/).waitFor();
  await input.press('Tab');
  await panel.getByRole('option', { name: /todo/, selected: true }).waitFor();
  await input.press('Enter');
  expect(await input.inputValue()).toBe('/tidy @"my notes/todo.md" ');
  await page.keyboard.insertText('@Release');
  await option(/Release plan/).click();
  await input.press('Enter');

  await log.getByRole('button', { name: 'Copy answer' }).waitFor();
  await log.getByText('todo.md" @Release plan').waitFor();
  expect(
    host.model.requests
      .at(-1)
      .prompt.match(/SWEEP|FRIDAY/g)
      .sort(),
  ).toEqual(['FRIDAY', 'SWEEP']);
  await ask('/compact');
  await log.getByText('Compacted').waitFor();
  await ask('/new');
  await panel.getByText('Ask about this session').waitFor();
});

test('files arrive by button, paste and drop, never in main, and a refusal names the limit', async () => {
  const { host, main } = await nextMain();
  const { page, panel, input, log, ask, button } = await showPanel(host, main);
  const held = panel.getByRole('list', { name: 'Attached files' }).getByRole('listitem');
  const picture = [...(await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 200 } }))];
  const carrying = (name: string, type: string, bytes: number[]) =>
    page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name, file));
        return transfer;
      },
      { name, type, bytes },
    );

  const choosing = page.waitForEvent('filechooser');
  await button('Attach images or text files').click();
  await (
    await choosing
  ).setFiles([
    { name: 'huge.log', mimeType: 'text/plain', buffer: Buffer.alloc(5_000_000, 'a') },
    { name: 'app.zip', mimeType: 'application/zip', buffer: Buffer.from([80, 75, 3, 4, 0]) },
    { name: 'torn.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') },
    { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('NOTED') },
  ]);
  expect(await panel.getByRole('alert').innerText()).toMatch(
    /huge.log is over the \d+ KiB limit.*app.zip cannot be attached.*PNG.*torn.png could not be read/s,
  );
  await screenshot(panel, 'side-chat-refused-files');

  await input.evaluate(
    (node, clipboardData) =>
      node.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true })),
    await carrying('pasted.png', 'image/png', picture),
  );
  await held.getByText('pasted.png').waitFor();
  const dataTransfer = await carrying('dropped.png', 'image/png', picture);
  await panel.dispatchEvent('dragenter', { dataTransfer });
  await panel.getByText('Drop to attach').waitFor();
  await panel.dispatchEvent('drop', { dataTransfer });
  await eventually(async () =>
    expect(await held.allInnerTexts()).toEqual(['notes.txt', 'pasted.png', 'dropped.png']),
  );
  expect(await page.locator('[data-composer-card] img').count()).toBe(0);

  await button('Remove pasted.png').click();
  await ask('What is this?');
  await panel.getByRole('alert').getByText(/image/).waitFor();
  await screenshot(panel, 'side-chat-files');
  await button(/^Model: /).click();
  await panel.getByRole('menuitem', { name: /vision/i }).click();
  await input.press('Enter');
  await log.getByRole('img', { name: 'dropped.png' }).waitFor();
  await log.getByRole('button', { name: 'Copy answer' }).waitFor();
  await screenshot(panel, 'side-chat-sent-files');
  expect(
    JSON.stringify(host.model.requests.at(-1).body.messages)
      .match(/NOTED|data:image/g)
      .sort(),
  ).toEqual(['NOTED', 'data:image']);
});
