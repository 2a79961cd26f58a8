import { expect, test } from '@jest/globals';
import { openApp, openSession, screenshot } from '@dsh-tack/testkit';
import { GATE_OFF, SITE, startCompanion, startGitHub, useSettings } from '../companion.ts';

const MARKUP = `<img src=x> **bold** [link](javascript:alert(1)) ${'long'.repeat(100)}`;

test('calls read as cards and diffs, also after a reload with their tools switched off', async () => {
  const github = await startGitHub({
    'acme/site': {
      branches: { main: { 'a.txt': 'one\ntwo\nthree\n' } },
      issues: [{ title: 'Broken', author: 'visitor', body: MARKUP }],
    },
  });
  const host = await startCompanion(github.apiUrl, { rows: [GATE_OFF] });
  await useSettings(host, { enableGitDataTools: true });
  const files = [{ path: 'a.txt', edits: [{ old: 'two', new: '<b>2</b>\u202e' }] }];
  const toolCalls = [
    { name: 'github_get_issue', arguments: { ...SITE, issue_number: 1 } },
    { name: 'github_push_files', arguments: { ...SITE, branch: 'main', message: 'Use digits', files } },
    { name: 'github_get_repository', arguments: { repo: 'acme/missing' } },
    { name: 'github_list_issues', arguments: { repo: [7] } },
  ];
  host.model.script = ({ toolResults }) => (toolResults.length > 0 ? 'Done' : { toolCalls });
  await (await host.newSession()).ask('Work');
  const page = await openApp(host);
  await openSession(page);
  const call = (name) => page.locator(`[data-github-call=github_${name}]`);
  const check = async () => {
    await page.getByRole('button', { name: 'Get issue · acme/site#1' }).press('Enter');
    expect(await call('get_issue').locator('blockquote').last().innerText()).toContain(MARKUP);
    expect(await call('get_issue').evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
    await page.getByRole('button', { name: 'Push files · acme/site · main' }).click();
    expect(await call('push_files').locator('[data-kind=added] code').innerText()).toBe('+<b>2</b>⟨U+202E⟩');
    expect(await call('push_files').locator('[data-kind=removed] code').innerText()).toBe('-two');
    await page.getByRole('button', { name: 'Failed · Get repository · acme/missing' }).waitFor();
    await page.getByRole('button', { name: 'Failed · List issues' }).waitFor();
  };
  await check();
  await screenshot(page, 'github-cards');

  await useSettings(host, { enableGitDataTools: false });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.reload();
  await check();
  await screenshot(page, 'github-cards-dark');

  const chinese = await openApp(host, { locale: 'zh-CN' });
  await openSession(chinese);
  await chinese.getByRole('button', { name: '推送文件 · acme/site · main' }).click();
  await chinese.getByRole('button', { name: '失败 · 查看仓库 · acme/missing' }).waitFor();
  await screenshot(chinese, 'github-cards-zh');
});
