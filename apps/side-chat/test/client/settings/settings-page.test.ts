import { expect, test } from '@jest/globals';
import { eventually, openSettingsPage } from '@dsh-tack/testkit';
import { openPanel } from '../../fixtures/page.ts';
import { startWithMain } from '../../fixtures/side.ts';

test('a choice is saved at once, and a host with no sidebar uses the overlay and offers nothing else', async () => {
  const config = { placement: 'sidebar', recentTurns: 7 };
  const { host, main } = await startWithMain({ rows: [{ id: 'side-chat', config }] });
  const { page, button } = await openPanel(host);
  await button('Move or resize the side chat').waitFor();

  const content = await openSettingsPage(page, 'Side chat');
  expect(await content.getByLabel('Turns that count as recent').inputValue()).toBe('7');
  expect(await content.getByLabel('Where it opens').count()).toBe(0);
  await content.getByLabel('What it may do').selectOption('ask');
  await content.getByLabel('Turns that count as recent').selectOption('5');
  await eventually(async () =>
    expect(await host.call('side-chat/preview', { mainId: main.id })).toMatchObject({
      mode: 'ask',
      recentTurns: 5,
    }),
  );
});
