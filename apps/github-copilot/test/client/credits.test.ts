import { appendFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { chatModel, CLIENT_IDS, newAccount } from '@dsh-tack/stand-ins/copilot';
import {
  accessibilityViolations,
  afterTest,
  openApp,
  openSession,
  openSettingsPage,
  screenshot,
} from '@dsh-tack/testkit';
import { lineOf } from '../../src/credits/ledger/charge.ts';
import { startCopilotHost } from '../copilot-host.ts';

const POPOVER = '[popover]';
// With no reasoning, which belongs to the account that made it.
const models = [chatModel('cedar-chat', 'Cedar', ['/chat/completions'])];

let rig, session;
beforeAll(async () => {
  rig = await startCopilotHost({ account: { models, allowanceNanoAiu: 1500e9, spentNanoAiu: 400e9 } });
  session = await rig.session();
  rig.copilot.chats.faults.push('truncated');
  await session.ask('Hello');
  await rig.titled(session);
  for (const ago of [3, 4, 9, 15]) {
    const at = new Date(Date.now() - ago * 86_400_000).toISOString();
    const facts = { at, account: 'gone', model: 'elm', initiator: 'user', unit: 'credits', hasUsage: true };
    const file = join(rig.host.home, 'github-copilot/credits', `${at.slice(0, 10)}.jsonl`);
    await appendFile(file, `${lineOf({ ...facts, nanoAiu: ago === 4 ? null : ago * 1e9 })}\n`);
  }
});

async function inspect(page, name, selector) {
  await screenshot(page, `copilot-${name}`);
  expect(await accessibilityViolations(page, selector)).toEqual([]);
  expect(await page.locator(selector).evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(
    0,
  );
}

test('the pill, its account switch with C9, and a turn whose cost is incomplete', async () => {
  const pooled = newAccount({ models, login: 'pooled-user', billing: 'pooled', spentNanoAiu: 31e9 });
  const { id } = await rig.signIn(CLIENT_IDS.oauthApp, 'github.com', pooled);
  const page = await openApp(rig.host);
  await openSession(page);
  await page.getByRole('button', { name: /· cedar-chat/ }).click();
  await page
    .getByText(/^At least [\d.]+ credits$/)
    .first()
    .waitFor();
  await page.getByText('Incomplete: one call ended without a final count').waitFor();
  await screenshot(page, 'copilot-turn-cost');
  await page.keyboard.press('Escape');

  const panel = page.locator(POPOVER);
  await page.getByRole('button', { name: /^1,\d{3}\S* credits left$/ }).press('Enter');
  await panel.getByText('of 1,500 credits used').waitFor();
  await panel.getByText('This session', { exact: true }).waitFor();
  await inspect(page, 'quota', POPOVER);

  await panel.getByRole('combobox').selectOption(id);
  await page.getByRole('button', { name: '31 credits used' }).waitFor();
  await panel.getByText('organisation’s pool').waitFor();
  expect(await panel.getByRole('meter').count()).toBe(0);
  pooled.billing = 'quiet-pooled';
  await panel.getByRole('button', { name: 'Refresh quota' }).click();
  await panel.getByText('Usage not reported').waitFor();
  const disk = rig.host.breakDisk({ path: 'github-copilot/credits', effect: 'full' });
  afterTest(disk.mend);
  expect((await session.ask('Go')).text).toBe('OK');
  const unsaved = panel.getByText('One call is counted but could not be saved');
  await unsaved.waitFor();
  await screenshot(page, 'copilot-unsaved');
  disk.mend();
  await unsaved.waitFor({ state: 'hidden' });

  await rig.copilot.servers.rest.close();
  await panel.getByRole('button', { name: 'Refresh quota' }).click();
  await panel.getByText('may be out of date').waitFor();
  await rig.copilot.servers.rest.reopen();
  await page.keyboard.press('Escape');
  await panel.waitFor({ state: 'hidden' });
});

test('the chart by keyboard, the export and a cap', async () => {
  const page = await openApp(rig.host, { timezoneId: 'UTC' });
  const content = await openSettingsPage(page, 'GitHub Copilot');
  const card = content.getByRole('region', { name: 'Spending', exact: true });
  await card.getByRole('row', { name: /^elm At least 27 credits$/ }).waitFor();
  await card.getByRole('radio', { name: /: 3 credits$/ }).press('ArrowLeft');
  await card.getByRole('row', { name: 'Removed account (gone) Unknown' }).waitFor();
  await card.getByRole('radio', { name: 'Whole period' }).check();
  await inspect(page, 'spending', '[data-tack-page]');
  const [file] = await Promise.all([page.waitForEvent('download'), card.getByText('Export CSV').click()]);
  expect(await readFile(await file.path(), 'utf8')).toContain('"elm",credits,,1,1\r\n');

  const field = content.getByLabel('Credits for a day');
  await field.fill('ten');
  await content.getByText('Enter a number').waitFor();
  await field.fill('1,500');
  await field.press('Enter');
  await content.getByText('Saved', { exact: true }).waitFor();
  await screenshot(page, 'copilot-caps');
  expect((await rig.call('sessionCredits', { session: session.id })).caps).toEqual({ dailyCreditCap: 1500 });
});

test('in Chinese, dark and narrow, and no pill beside another provider', async () => {
  const page = await openApp(rig.host, { locale: 'zh-CN', colorScheme: 'dark' });
  await openSession(page);
  await page.setViewportSize({ width: 560, height: 860 });
  await page.getByTitle('Copilot 额度与花费').click();
  await page.getByText('本会话', { exact: true }).waitFor();
  await inspect(page, 'zh-quota', POPOVER);
  await page.setViewportSize({ width: 1280, height: 860 });
  const content = await openSettingsPage(page, 'GitHub Copilot');
  await page.setViewportSize({ width: 560, height: 860 });
  await content.getByText('按账号').scrollIntoViewIfNeeded();
  await inspect(page, 'zh-spending', '[data-tack-page]');

  const { groups } = await rig.host.rpc('llm.models');
  const other = groups.find(({ id }) => id !== 'copilot');
  await session.selectModel(other.id, other.models[0].id);
  await page.getByTitle('Copilot 额度与花费').waitFor({ state: 'detached' });
});
