import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { openApp, openSettingsPage, scratchFolder, screenshot, startDemo } from '@dsh-tack/testkit';

const HOSTS = 'GitHub Copilot CLI, Claude Code';

test('a newcomer reviews the sample sessions on the page, in a session and in a terminal', async () => {
  const demo = await startDemo('better-harness');
  const prompt = /send `([^`]+)`/.exec(demo.output)[1];
  const command = /`(npx [^`]+)`/.exec(demo.output)[1];

  const page = await openApp(demo);
  const content = await openSettingsPage(page, 'Harness review');
  await content.getByRole('button', { name: 'Review' }).click();
  await content.locator('iframe').contentFrame().getByText(HOSTS).first().waitFor();
  await screenshot(page, 'better-harness-demo-report');
  await page.keyboard.press('Escape');

  const composer = page.locator('textarea');
  await composer.fill('/harness-review ');
  await composer.press('Enter');
  const dialog = page.getByRole('dialog', { name: 'Harness review' });
  await dialog.getByText('fails the same way in several sessions').waitFor();
  await screenshot(page, 'better-harness-demo-command');
  await dialog.getByRole('button', { name: 'Close' }).click();

  await composer.fill(prompt);
  await composer.press('Enter');
  await page.locator('pre').filter({ hasText: 'How to verify' }).first().waitFor();
  await screenshot(page, 'better-harness-demo');

  const cwd = await scratchFolder();
  const env = { PATH: process.env.PATH, HOME: cwd };
  const { stdout } = await execa({ shell: true, cwd, env, extendEnv: false })(command);
  expect(stdout).toContain('Sessions 6 · Prompts 7 · Tool calls 18 · Failed calls 6');
  expect(await readFile(/^Report: (.+)$/m.exec(stdout)[1], 'utf8')).toContain(HOSTS);
});
