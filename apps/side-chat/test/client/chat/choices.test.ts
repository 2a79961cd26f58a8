import { expect, test } from '@jest/globals';
import { accessibilityViolations, screenshot } from '@dsh-tack/testkit';
import { hasFocus, openPanel } from '../../fixtures/page.ts';
import { lastRequest, startWithMain } from '../../fixtures/side.ts';

test('history, model and effort are chosen in the panel, which catches up and shows its own usage', async () => {
  const { host, main } = await startWithMain();
  const mainModel = lastRequest(host).model;
  const { page, panel, log, ask, button } = await openPanel(host);
  const answered = async (question: string) => {
    host.model.script = () => `${question}: done`;
    await ask(question);
    await log.getByText(`${question}: done`).waitFor();
    await button('Send').waitFor();
    return lastRequest(host);
  };

  await panel.getByRole('radio', { name: /whole conversation ~[\d.]+K? tokens/, checked: true }).waitFor();
  await button(/^Model: DeepSeek/).press('Enter');
  await panel.getByRole('menu').getByText('Another model loses the cache').waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await panel.getByText('nothing is cached').waitFor();
  await panel.getByRole('radio', { name: 'No history' }).check();
  await page.reload();
  const first = await answered('First');
  expect(first.model).not.toBe(mainModel);
  expect(JSON.stringify(first.messages)).not.toContain('MARIGOLD');

  await button(/^Reasoning effort: /).click();
  await panel.getByRole('menuitem', { name: 'Max' }).click();
  await button('Reasoning effort: Max').waitFor();
  await button('Like main').click();
  await panel.getByRole('button', { name: 'Like main', pressed: true }).waitFor();
  for (const news of ['The date is FRIDAY', 'Go on']) await main.ask(news);
  await panel.getByText('Main is 2 turns ahead').waitFor();
  await button('Catch up').click();
  await button('Catch up').waitFor({ state: 'detached' });
  const second = await answered('Second');
  await log.getByText('Caught up with main').waitFor();
  expect(second).toMatchObject({ model: first.model, reasoning_effort: 'max' });
  expect(JSON.stringify(second.messages)).toContain('FRIDAY');

  const dock = button(/tokens/);
  const dialog = page.getByRole('dialog', { name: 'Usage of this side chat' });
  const input = [first, second].reduce((sum, body) => sum + Math.ceil(JSON.stringify(body).length / 4), 0);
  await dock.click();
  await dialog.getByText(input.toLocaleString('en'), { exact: true }).waitFor();
  await dialog.getByRole('switch').click();
  await dock.getByText('2 turns, 2 steps').waitFor();
  await screenshot(page, 'side-chat-usage');
  expect(await accessibilityViolations(page, '[aria-modal]')).toEqual([]);
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  expect(await hasFocus(dock)).toBe(true);
  await page.reload();
  await dock.getByText('2 turns, 2 steps').waitFor();
  await screenshot(panel, 'side-chat-usage-dock');
});
