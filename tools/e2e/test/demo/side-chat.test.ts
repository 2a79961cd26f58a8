import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually, openApp, screenshot, startDemo } from '@dsh-tack/testkit';

test("a newcomer can follow the side chat's steps", async () => {
  const demo = await startDemo('side-chat');
  const page = await openApp(demo);
  const main = page.locator('[data-conversation-scroll]');
  const panel = page.getByRole('complementary', { name: 'Side chat' });
  const button = (name) => panel.getByRole('button', { name, exact: true });
  const discountFile = join(demo.root, 'demo/shop/discount.js');
  const send = async (place, message) => {
    await place.locator('textarea').fill(message);
    await place.getByRole('button', { name: /^Send( message)?$/ }).click();
  };

  // Not the guide's percentages, so that the answers can only come from main's history.
  await send(main, 'Plan a 35% discount for cart.js');
  await main.getByText('Round the result to cents.').waitFor();
  await send(main, '/side What is the main agent planning?');
  await panel.locator('strong', { hasText: '35% discount' }).waitFor();
  await panel.getByText('goes on undisturbed.').waitFor();

  await send(panel, 'Apply it for me');
  await panel.getByText('Refused', { exact: true }).waitFor();
  await panel.getByText('Ask', { exact: true }).click();
  await send(panel, 'Apply it for me');
  await button('Allow once').waitFor();
  await screenshot(page, 'side-chat-demo-approval');
  await button('Close side chat').click();
  await page.reload();
  await page.getByRole('img', { name: 'Waiting for you' }).click();
  expect(existsSync(discountFile)).toBe(false);
  await button('Allow once').click();
  await panel.getByText('The discount is now in').waitFor();
  expect(await readFile(discountFile, 'utf8')).toContain('35 / 100');
  expect(await main.innerText()).not.toContain('Apply it for me');

  await send(main, 'Plan a 40% discount instead');
  await main.getByText('Round the result to cents.').nth(1).waitFor();
  await button('Catch up').click();
  await button('Catch up').waitFor({ state: 'detached' });
  await send(panel, 'What would an $80 cart cost?');
  await panel.locator('strong', { hasText: '48.00 dollars' }).waitFor();
  await eventually(async () => expect(await button('Keep as session').isEnabled()).toBe(true));
  await button('Send to main').last().click();
  await eventually(async () =>
    expect(await main.locator('textarea').inputValue()).toContain('48.00 dollars'),
  );
  await screenshot(page, 'side-chat-demo');

  await main.getByText('Round the result to cents.').last().selectText();
  await page.getByRole('button', { name: 'Ask about this', exact: true }).click();
  await send(panel, 'Where is this from?');
  await panel.locator('strong', { hasText: 'step 3' }).waitFor();

  await demo.restart();
  await page.reload();
  await button('All side chats').click();
  await button(/^What is the main agent planning/).click();
  await button('Keep as session').click();
  await main.getByText('Where is this from?').waitFor();
}, 180_000);
