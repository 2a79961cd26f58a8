import { expect, test } from '@jest/globals';
import { accessibilityViolations, APPS, openApp, screenshot, startDemo } from '@dsh-tack/testkit';

test('the demo says that it is one, guides through all five plugins and restarts DSH', async () => {
  const demo = await startDemo();
  expect(demo.output).toContain('This is a demo.');
  const page = await openApp(demo);
  // One plugin's script must not take a prompt that is meant for another's.
  await page.locator('textarea:enabled').fill('Look at acme/shop');
  await page.keyboard.press('Enter');
  await page.locator('[data-github-call]').first().waitFor();

  const [guide] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: /^Demo/ }).click(),
  ]);
  await guide.getByRole('heading', { name: 'dsh-tack demo' }).waitFor();
  expect(await guide.getByRole('list').count()).toBe(APPS.length);
  expect(await accessibilityViolations(guide, 'main')).toEqual([]);
  await screenshot(guide, 'demo-guide');

  await guide.getByRole('button', { name: 'Restart DSH' }).click();
  await guide.getByText('DSH is back.').waitFor();
  expect(await demo.stop()).toBe(0);
});
