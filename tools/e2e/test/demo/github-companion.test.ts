import { expect, test } from '@jest/globals';
import { openApp, openSettingsPage, screenshot } from '@dsh-tack/testkit';
import { startDemo } from './start-demo.ts';

test("a newcomer can follow the demo's GitHub steps", async () => {
  const demo = await startDemo('github-companion');
  const [token, look, report, show] = [...demo.output.matchAll(/`([^`]+)`/g)].map(([, typed]) => typed);
  const page = await openApp(demo);
  const send = async (prompt) => {
    await page.locator('textarea:enabled').fill(prompt);
    await page.keyboard.press('Enter');
  };
  const answer = (words) => page.locator('pre', { hasText: words }).last().innerText();

  const account = (await openSettingsPage(page, 'GitHub')).getByRole('region', { name: 'Account' });
  await account.getByLabel('Token').fill(token);
  await account.getByRole('button', { name: 'Save' }).click();
  await account.getByText('as demo-user').waitFor();
  await page.keyboard.press('Escape');

  await send(look);
  expect(await answer('Default branch')).toContain('acme/shop, private');
  expect(await answer('src/cart.js, lines')).toContain('sum + item.price');
  expect(await answer('Issue acme/shop#1')).toContain('quantity > 1');

  await send(report);
  await page.getByText('create an issue in acme/shop. Labels: bug.').waitFor();
  await screenshot(page, 'demo-github-approval');
  await page.getByRole('button', { name: 'Allow once' }).click();
  expect(await answer('Created issue')).toContain('acme/shop#2');

  await send(show);
  expect(await answer('acme/shop#2, open')).toContain('Cart total ignores quantity');
});
