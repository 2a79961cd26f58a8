import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually, openSession } from '@dsh-tack/testkit';
import { addSession, hasFocus, sharePage } from '../../fixtures/page.ts';
import { Side, shareHost, storedSideSessions } from '../../fixtures/side.ts';

// The first test needs a host that has stored no chat, and the last leaves it 2,000.
const nextMain = shareHost();
const { showPanel } = sharePage();

test('S3: looking stores nothing, a double Send stores one chat, and the list leads back to it', async () => {
  const { host, main } = await nextMain();
  host.model.script = () => ({ text: Array(15_000).fill('a ') });
  await main.ask('Say a lot');
  host.model.script = () => 'OK';
  await main.ask('Enough');
  expect((await main.events()).length).toBeGreaterThan(15_000);
  await addSession(host, 'Release notes');

  const { page, panel, opener, input, log, button } = await showPanel(host, main, 'Checkout bug');
  for (let reload = 0; reload < 5; reload += 1) {
    await input.waitFor();
    await page.reload();
  }
  await button('Close side chat').click();
  expect(await storedSideSessions(host)).toHaveLength(0);
  expect(
    (await host.files()).filter(({ path }) => /side.chat/.test(path) && !path.startsWith('profiles')),
  ).toEqual([]);

  await opener.click();
  await input.fill('Why does it fail?');
  await button('Send').dblclick();
  await log.getByText('OK').waitFor();
  expect(await storedSideSessions(host)).toHaveLength(1);
  expect(await log.innerText()).not.toContain('Stopped');

  await openSession(page, 'Release notes');
  await panel.getByText('Ask about this session').waitFor();
  expect(await hasFocus(input)).toBe(false);
  expect(await page.getByRole('treeitem', { name: /Side chat|Why does/ }).count()).toBe(0);
  await button('All side chats').click();
  await button(/^Why does it fail\? Checkout bug/).click();
  await panel.getByText('Beside “Checkout bug”').waitFor();
  await log.getByText('Why does it fail?').waitFor();
});

test('the list searches, renames, and deletes only after confirmation', async () => {
  const { host, main, side } = await nextMain();
  await side.ask('Stays');
  await new Side(host, (await addSession(host, 'Release notes')).id).ask('<b>Goes</b>');
  const { page, panel, log, button, tabs } = await showPanel(host, main);
  const search = panel.getByRole('searchbox');
  const summary = (pattern) => panel.getByRole('status').filter({ hasText: pattern }).waitFor();

  await button('All side chats').click();
  await summary(/^2 side chats · [\d.]+ KiB on disk$/);
  await page.keyboard.type('RELEASE goes');
  await summary(/^1 side chat ·/);
  await button(/^<b>Goes<\/b> Release notes .* KiB$/).click();
  await log.getByText('<b>Goes</b>').waitFor();

  await button('All side chats').click();
  await button('Rename “<b>Goes</b>”').click();
  await page.keyboard.type('  ');
  await page.keyboard.press('Enter');
  await panel.getByRole('alert').waitFor();
  await page.keyboard.type('Old idea');
  await page.keyboard.press('Enter');
  await eventually(async () => expect(await hasFocus(button(/^Old idea/))).toBe(true));

  for (const key of ['Enter', 'Escape']) {
    await button('Delete “Old idea”').click();
    await page.keyboard.press(key);
  }
  await button('All side chats').click();
  await eventually(async () => expect(await tabs.allInnerTexts()).toEqual(['New chat', 'Old idea']));
  expect(await storedSideSessions(host)).toHaveLength(2);

  await button('All side chats').click();
  await button('Delete “Old idea”').click();
  await button('Delete').click();
  await summary(/^1 side chat ·/);
  expect([(await storedSideSessions(host)).length, await hasFocus(search)]).toEqual([1, true]);
  await search.fill('idea');
  await summary(/^No side chats$/);
  await page.keyboard.press('Escape');
  await button(/^Stays/).click();
  await log.getByText('Stays').waitFor();
  await eventually(async () => expect(await tabs.allInnerTexts()).toEqual(['New chat', 'Stays']));

  await host.call('side-chat/delete', { chatId: side.chatId });
  await panel.getByText('Ask about this session').waitFor();
  expect(await tabs.count()).toBe(0);
});

test('of 2,000 chats it draws 50 at a time, and finds any one', async () => {
  const { host, main, side } = await nextMain();
  await side.ask('Real');
  const { panel, button } = await showPanel(host, main);
  await host.stop();
  const file = join(host.home, 'storages/side_chats.json');
  const stored = JSON.parse(await readFile(file, 'utf8'));
  const [records] = Object.values(stored.tables);
  const record = records[side.chatId];
  for (let index = 1; index < 2000; index += 1) {
    const value = {
      ...record.value,
      title: `Topic ${index}.`,
      sessionId: `side-chat-${index}`,
      askedAt: index,
    };
    records[crypto.randomUUID()] = { ...record, value };
  }
  await writeFile(file, JSON.stringify(stored));
  await host.start();

  const expectRows = (count) =>
    eventually(async () => expect(await panel.getByRole('listitem').count()).toBe(count));
  await button('All side chats').click();
  await panel.getByText(/^2,000 side chats · /).waitFor();
  await expectRows(50);
  await button('Show more').click();
  await expectRows(100);
  await panel.getByRole('searchbox').fill('1007.');
  await expectRows(1);
  await button(/^Topic 1007\./).waitFor();
});
