import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { CLIENT_IDS } from '@dsh-tack/stand-ins/copilot';
import {
  accessibilityViolations,
  eventually,
  openApp,
  openSettingsPage,
  screenshot,
} from '@dsh-tack/testkit';
import { startCopilotHost } from '../copilot-host.ts';
import { packedCommand } from '../packed-command.ts';

let rig, page, content, store;
beforeAll(async () => {
  rig = await startCopilotHost({ token: null });
  store = join(rig.host.home, 'storages/github_copilot_diagnostics.json');
  page = await openApp(rig.host);
  content = await openSettingsPage(page, 'GitHub Copilot');
  await content.getByText('More:').click();
});

const saved = async () => (await rig.call('settings/read')).value;
const counted = async () =>
  Object.fromEntries(
    (await rig.call('diagnostics')).summary.operations.map((row) => [row.operation, row.outcomes]),
  );

async function inspect(page, card, name) {
  await card.scrollIntoViewIfNeeded();
  await screenshot(page, `copilot-${name}`);
  expect(await accessibilityViolations(page, '[data-tack-page]')).toEqual([]);
  expect(await card.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
}

test('signed out, routing is saved, and the lines that the page shows turn search on', async () => {
  const card = content.getByRole('region', { name: 'Web search' });
  await card.getByLabel('Search with').selectOption('copilot');
  await card.getByLabel('If that fails').selectOption('deepseek');
  await eventually(async () =>
    expect(await saved()).toMatchObject({ searchProvider: 'copilot', searchFallback: 'deepseek' }),
  );

  await card.getByText('How to turn it on').click();
  const [, file] = /lines to (.*), in place/.exec(await card.getByText('Add these lines').textContent());
  const patched = (await readFile(file, 'utf8')).replace('[]', await card.locator('pre').textContent());
  // The host's watcher can miss a change.
  await eventually(async () => {
    await writeFile(file, patched);
    await eventually(async () => expect(await rig.call('searchSetup')).toEqual({ state: 'on' }), 2000);
  });
  await card.getByText('On. Searches follow').waitFor();
  expect(rig.copilot.world.traffic).toEqual([]);
});

test('a choice that was changed elsewhere meanwhile is named as the page names it', async () => {
  const edits = [{ path: ['searchFallback'], from: (await saved()).searchFallback, to: 'none' }];
  // The save elsewhere goes just ahead of the page's own, so the page cannot have heard of it.
  await page.route(
    '**/settings/save',
    (route) => rig.call('settings/save', { edits }).then(() => route.fallback()),
    { times: 1 },
  );
  await content.getByLabel('If that fails').selectOption('copilot');
  await content.getByText('“If that fails” was changed elsewhere').waitFor();
  await content.getByRole('button', { name: 'Keep mine' }).click();
  await eventually(async () => expect(await saved()).toMatchObject({ searchFallback: 'copilot' }));
});

test('diagnostics count only between Enable and Pause, and the analyzer reads the store and the export', async () => {
  const card = content.getByRole('region', { name: 'Local diagnostics' });
  const press = (name) => card.getByRole('button', { name, exact: true }).click();
  const { id: account } = await rig.signIn(CLIENT_IDS.oauthApp);
  const session = await rig.session();
  const talkAndCompact = async (...faults) => {
    for (const word of ['One', 'Two']) await session.ask(`${word} private-words ${'filler '.repeat(300)}`);
    rig.copilot.chats.faults.push(...faults);
    await rig.host.evaluate(async (ctx, id) => {
      await ctx.commands.execute(ctx.agents.get(id), '/compact', [], AbortSignal.timeout(60_000));
    }, session.id);
  };
  await talkAndCompact();
  await content.getByText('Signed in as').waitFor();
  await press('Read status');
  await card.getByText('Nothing has been counted').waitFor();
  await expect(readFile(store)).rejects.toThrow('ENOENT');

  await press('Enable');
  await eventually(async () => expect((await saved()).localDiagnostics).toBe(true));
  await rig.call('identity', { account });
  await rig.call('refreshModels', { account });
  await rig.copilot.servers.rest.close();
  await rig.call('quota', { account, ask: 'now' });
  await rig.copilot.servers.rest.reopen();
  await talkAndCompact();
  await talkAndCompact({ status: 400, body: 'prompt token count of 130000 exceeds the limit of 128000' });
  const counts = {
    identity: { completed: 1 },
    quota: { network: 1 },
    models: { completed: 1 },
    compaction: { completed: 1 },
    'compaction-in-parts': { completed: 1 },
  };
  await eventually(async () => expect(await counted()).toMatchObject(counts));

  await press('Pause');
  await eventually(async () => expect((await saved()).localDiagnostics).toBe(false));
  await rig.call('identity', { account });
  expect(await counted()).toMatchObject(counts);
  expect(await readFile(store, 'utf8')).not.toMatch(
    new RegExp(`private|demo-user|cedar|${account}|${session.id}`),
  );

  await press('Read status');
  await card.getByRole('row', { name: /^Quota Network error 1/ }).waitFor();
  const [file] = await Promise.all([page.waitForEvent('download'), press('Export')]);
  const analyze = await packedCommand('analyze-diagnostics');
  const { summary } = await rig.call('diagnostics');
  for (const [input, mode, ...more] of [
    [store, 'persisted-unit', '--profile-name', 'web'],
    [await file.path(), 'reviewed-view'],
  ]) {
    const output = join(rig.host.workspace, mode);
    await analyze('--input', input, '--mode', mode, ...more, '--output', output);
    expect(JSON.parse(await readFile(output, 'utf8'))).toMatchObject(summary);
  }
});

test('the counts outlast a restart, and only a confirmed Clear removes them, in Chinese, dark and narrow', async () => {
  const before = await counted();
  await page.close();
  await rig.host.restart();
  await expect(rig.call('clearDiagnostics')).rejects.toMatchObject({ status: 400 });

  page = await openApp(rig.host, { locale: 'zh-CN', colorScheme: 'dark' });
  content = await openSettingsPage(page, 'GitHub Copilot');
  await content.getByText('更多：').click();
  const card = content.getByRole('region', { name: '本地统计' });
  await page.setViewportSize({ width: 560, height: 1000 });
  await card.getByRole('button', { name: '读取状态' }).click();
  await card.getByRole('button', { name: '清除' }).press('Enter');
  // The focus is on Cancel, and then back on Clear.
  await page.keyboard.press('Enter');
  await card.getByRole('alert').waitFor({ state: 'detached' });
  await page.keyboard.press('Enter');
  await card.getByRole('alert').waitFor();
  await inspect(page, card, 'zh-diagnostics');
  expect(await counted()).toEqual(before);
  await card.getByRole('button', { name: '删除统计' }).click();
  await card.getByText('还没有任何统计').waitFor();
  expect(await readFile(store, 'utf8')).not.toContain('identity');
});
