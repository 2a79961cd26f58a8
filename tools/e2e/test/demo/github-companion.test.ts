import { expect, test } from '@jest/globals';
import { openApp, openSettingsPage, screenshot, startDemo } from '@dsh-tack/testkit';

const CHANGES = [
  'create branch fix-cart-total in acme/shop',
  'Count each item by its quantity',
  'open a pull request in acme/shop',
  'Use the right field',
  'merge pull request acme/shop#2 into main',
];

test("a newcomer can follow the demo's GitHub steps from an issue to a merged pull request", async () => {
  const demo = await startDemo('github-companion');
  const [token, look, fix] = [...demo.output.matchAll(/`([^`]+)`/g)].map(([, typed]) => typed);
  const page = await openApp(demo);
  const send = async (prompt) => {
    await page.locator('textarea:enabled').fill(prompt);
    await page.keyboard.press('Enter');
  };
  const open = async (tool) => {
    const row = page.locator(`[data-github-call=github_${tool}]`).first();
    await row.getByRole('button').click();
    return row.innerText();
  };

  await send(look);
  await page.locator('pre', { hasText: /No token is set.*Settings, under GitHub/ }).waitFor();
  await screenshot(page, 'demo-github-no-token');

  const settings = await openSettingsPage(page, 'GitHub');
  const account = settings.getByRole('region', { name: 'Account' });
  await account.getByLabel('Token').fill(token);
  await account.getByRole('button', { name: 'Save' }).click();
  await account.getByText('as demo-user').waitFor();
  await settings.getByRole('switch', { name: 'Branches, commits, pull requests' }).click();
  await settings.getByText('Saved', { exact: true }).waitFor();
  await page.keyboard.press('Escape');

  await send(look);
  await page.locator('pre', { hasText: 'Issue acme/shop#1' }).waitFor();
  expect(await open('get_file_contents')).toContain('sum + item.price');

  await send(fix);
  for (const change of CHANGES) {
    const prompt = page.locator('[data-approval-key]', { hasText: change });
    await prompt.getByRole('button', { name: 'Allow once' }).click();
  }
  await page.locator('pre', { hasText: /Merged .*acme\/shop#2/ }).waitFor();
  expect(await open('ci_status')).toContain('expected 24, got NaN');
  expect(await open('get_pull_request')).toContain(
    '+  return items.reduce((sum, item) => sum + item.price * item.quantity',
  );
  await screenshot(page, 'demo-github-merged');
});
