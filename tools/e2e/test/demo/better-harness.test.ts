import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { openApp, scratchFolder, screenshot } from '@dsh-tack/testkit';
import { startDemo } from './start-demo.ts';

const TOTALS = 'Tool calls: 9 (3 failed, of which 1 denied)';

test('a newcomer reviews the sample sessions in DSH and in a terminal', async () => {
  const demo = await startDemo('better-harness');
  const prompt = /send `([^`]+)`/.exec(demo.output)[1];
  const command = /`(npx [^`]+)`/.exec(demo.output)[1];

  const page = await openApp(demo);
  const composer = page.getByPlaceholder('Describe what you want to build');
  await composer.fill(prompt);
  await composer.press('Enter');
  await page.locator('pre').filter({ hasText: TOTALS }).first().waitFor();
  await screenshot(page, 'better-harness-demo');

  const cwd = await scratchFolder();
  const terminal = execa({ shell: true, cwd, env: { npm_config_cache: cwd } });
  expect((await terminal(command)).stdout).toContain(TOTALS);
  const usage = await terminal(command.replace(' facts ', ' usage-summary '));
  expect(usage.stdout).toContain('claude-sonnet-4.5: input 21,700');
});
