import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { accessibilityViolations, screenshot } from '@dsh-tack/testkit';
import { hasFocus, PANEL, sharePage } from '../../fixtures/page.ts';
import { shareHost } from '../../fixtures/side.ts';

const nextMain = shareHost();
const { showPanel } = sharePage();

test('S5: an approval shows its call and is back after a reload; only Allow runs it, and once', async () => {
  const { host, main } = await nextMain();
  const { page, panel, log, ask, button, input } = await showPanel(host, main);
  const card = panel.getByRole('region', { name: 'Allow bash?' });
  const file = join(host.workspace, 'ran.txt');
  const call = { name: 'bash', arguments: { command: 'echo ran >> ran.txt', description: 'Note\u202e it' } };
  const askFor = async (name: string) => {
    host.model.script = ({ body }) =>
      body.messages.at(-1).role === 'tool' ? `${name} is over` : { toolCalls: [call] };
    await ask(name);
    await card.getByText('echo ran >> ran.txt').waitFor();
  };
  await button('Ask').click();

  await askFor('First');
  await card.getByText('Note⟨U+202E⟩ it').waitFor();
  await button('Reject').click();
  await log.getByText('First is over').waitFor();
  await askFor('Second');
  await button('Stop').click();
  await card.waitFor({ state: 'detached' });
  expect(existsSync(file)).toBe(false);

  await askFor('Third');
  await page.reload();
  await card.getByText('This chat asks before').waitFor();
  await input.focus();
  await page.keyboard.press('Shift+Tab');
  expect(await hasFocus(button('Allow once'))).toBe(true);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await log.getByText('Third is over').waitFor();
  expect(await readFile(file, 'utf8')).toBe('ran\n');
  expect(await hasFocus(input)).toBe(true);
});

test('questions are answered by keyboard, with one option, several or free text', async () => {
  const { host, main } = await nextMain();
  const { page, panel, log, ask, button } = await showPanel(host, main);
  const options = [{ label: 'Red', description: 'Like a rose' }, { label: 'Blue' }];
  const questions = [
    { id: 'one', header: 'Colour', question: 'Which one?', options },
    { id: 'many', question: 'Which others?', options, multi_select: true },
    { id: 'free', question: 'Why?' },
  ];
  host.model.script = ({ toolResults }) =>
    toolResults.length > 0
      ? 'Noted'
      : { toolCalls: [{ name: 'ask_user_question', arguments: { questions } }] };
  await ask('Ask me');
  await button('Answer').waitFor();
  await page.reload();

  await panel.getByRole('textbox', { name: 'Something else' }).first().fill('Replaced by the option');
  await panel.getByRole('radio', { name: 'Red' }).focus();
  for (const key of ['ArrowDown', 'Tab', 'Tab', 'Space', 'Tab', 'Space', 'Tab'])
    await page.keyboard.press(key);
  await page.keyboard.type('Green');
  expect(await button('Answer').isDisabled()).toBe(true);
  await page.keyboard.press('Tab');
  await page.keyboard.type('Because');
  await screenshot(panel, 'side-chat-questions');
  expect(await accessibilityViolations(page, PANEL)).toEqual([]);
  await page.keyboard.press('Enter');

  await log.getByText('Noted').waitFor();
  expect(JSON.parse(host.model.requests.at(-1).toolResults[0]).answers).toEqual([
    { id: 'one', selected: ['Blue'] },
    { id: 'many', selected: ['Red', 'Blue'], custom: 'Green' },
    { id: 'free', selected: [], custom: 'Because' },
  ]);
});
