import { expect, test } from '@jest/globals';
import { openApp, openSettingsPage, screenshot, startDemo } from '@dsh-tack/testkit';

test('a newcomer signs in, picks a Copilot model and gets an answer that used a tool', async () => {
  const demo = await startDemo('github-copilot');
  const page = await openApp(demo, { permissions: ['clipboard-read', 'clipboard-write'] });
  const settings = await openSettingsPage(page, 'GitHub Copilot');
  await settings.getByLabel('The Copilot editor app').check();
  await settings.getByRole('button', { name: 'Sign in with GitHub' }).click();

  await settings.getByRole('button', { name: 'Copy code' }).click();
  await settings.getByRole('button', { name: 'Copied' }).waitFor();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  const [github] = await Promise.all([
    page.context().waitForEvent('page'),
    settings.getByRole('link', { name: 'Open GitHub' }).click(),
  ]);
  await github.getByLabel('Code').fill(code);
  await github.getByRole('button', { name: 'Authorize' }).click();
  await github.getByText('Approved').waitFor();
  await github.close();
  await settings.getByText('Signed in as demo-user').waitFor();
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: /^Select model/ }).click();
  await page.getByRole('menuitem', { name: /^Model/ }).click();
  const group = page.getByRole('group', { name: 'GitHub Copilot' });
  await group.waitFor();
  await screenshot(page, 'copilot-picker');
  await group.getByRole('menuitemradio', { name: /Rowan/ }).click();
  await page.getByRole('button', { name: /^Select model, current Rowan/ }).waitFor();

  const [, prompt] = /Send `(What does[^`]+)`/.exec(demo.output);
  await page.getByRole('textbox').last().fill(prompt);
  await page.keyboard.press('Enter');
  const answer = page.getByText('price times quantity over the items');
  expect(await answer.textContent()).toContain('It exports total');
  await screenshot(page, 'copilot-turn');
});
