import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { openApp, screenshot } from '@dsh-tack/testkit';
import { startDemo } from './start-demo.ts';

test("a newcomer can follow the side chat's steps", async () => {
  const demo = await startDemo('side-chat');
  const page = await openApp(demo);
  const main = page.locator('[data-conversation-scroll]');
  const panel = page.getByRole('complementary', { name: 'Side chat' });
  const opener = page.getByRole('button', { name: 'Side chat', exact: true });
  const ask = async (question) => {
    await panel.getByRole('textbox').fill(question);
    await panel.getByRole('button', { name: 'Send' }).click();
  };

  // Not the guide's percentage, so that the answer can only come from main's history.
  await main.getByRole('textbox').fill('Plan a 35% discount for cart.js');
  await main.getByRole('button', { name: 'Send' }).click();
  await main.getByText('Round the result to cents.').waitFor();

  await opener.click();
  await ask('What is the main agent planning?');
  await panel.locator('strong', { hasText: '35% discount' }).waitFor();
  await panel.getByText('goes on undisturbed.').waitFor();
  await ask('Apply it for me');
  await panel.getByText('Refused', { exact: true }).waitFor();
  await panel.locator('blockquote', { hasText: 'in the main session.' }).waitFor();
  await panel.getByRole('button', { name: 'Send' }).waitFor();
  expect(await readFile(join(demo.root, 'demo/shop/cart.js'), 'utf8')).not.toContain('DISCOUNT');
  expect(await main.innerText()).not.toMatch(/main agent planning|Apply it for me/);

  await demo.restart();
  await page.reload();
  await opener.click();
  await panel.getByRole('button', { name: /^What is the main agent planning/ }).click();
  await panel.getByText('Apply it for me').waitFor();
  await ask('What would an $80 cart cost?');
  await panel.locator('strong', { hasText: '52.00 dollars' }).waitFor();
  await screenshot(page, 'side-chat-demo');
});
