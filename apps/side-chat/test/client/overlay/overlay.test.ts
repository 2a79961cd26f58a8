import { expect, test } from '@jest/globals';
import { accessibilityViolations, eventually, screenshot } from '@dsh-tack/testkit';
import { openPanel, PANEL } from '../../fixtures/page.ts';
import { shareHost } from '../../fixtures/side.ts';

const nextMain = shareHost();

function expectOffComposer({ page, panel }) {
  return eventually(async () => {
    const { width, height } = page.viewportSize();
    const [ours, card] = [
      await panel.boundingBox(),
      await page.locator('[data-composer-card]').boundingBox(),
    ];
    const [right, bottom] = [ours.x + ours.width, ours.y + ours.height];
    expect(bottom <= card.y || right <= card.x || ours.x >= card.x + card.width).toBe(true);
    expect(Math.min(ours.x, ours.y, width - right, height - bottom)).toBeGreaterThanOrEqual(0);
  });
}

test("it moves and resizes by pointer and by keyboard, stays off main's composer and remembers its place", async () => {
  const { host } = await nextMain();
  const ui = await openPanel(host);
  const { page, panel, button, mainInput } = ui;
  const handle = button('Move or resize the side chat');
  const expectAt = (box) => eventually(async () => expect(await panel.boundingBox()).toEqual(box));
  const drag = async (locator, x, y) => {
    const box = await locator.boundingBox();
    const from = [box.x + box.width / 2, box.y + box.height / 2];
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(from[0] + x, from[1] + y, { steps: 3 });
    await page.mouse.up();
  };

  const home = await panel.boundingBox();
  await drag(page.locator('[data-edge=sw]'), -60, -200);
  await drag(handle, -300, 40);
  const dragged = { x: home.x - 360, y: home.y + 40, width: home.width + 60, height: home.height - 200 };
  await expectAt(dragged);
  for (const key of ['ArrowLeft', 'ArrowUp', 'Shift+ArrowLeft', 'Shift+ArrowDown']) await handle.press(key);
  const placed = {
    x: dragged.x - 40,
    y: dragged.y - 20,
    width: dragged.width + 20,
    height: dragged.height + 20,
  };
  await expectAt(placed);
  await screenshot(page, 'side-chat-moved');
  await page.reload();
  await expectAt(placed);

  await drag(handle, 0, 700);
  await expectOffComposer(ui);
  const lowest = await panel.boundingBox();
  expect([lowest.y > placed.y, lowest.height]).toEqual([true, placed.height]);
  await mainInput.fill('line\n'.repeat(8));
  await expectOffComposer(ui);
  for (const [width, height] of [
    [700, 520],
    [360, 640],
    [1280, 860],
  ]) {
    await page.setViewportSize({ width, height });
    await expectOffComposer(ui);
  }
  await mainInput.fill('');
  await expectAt(lowest);

  await handle.press('Home');
  await expectAt(home);
  await page
    .locator('[data-composer-card]')
    .getByRole('button', { name: /DeepSeek/ })
    .click();
  // The click fails if the panel covers this entry of main's model menu.
  await page.locator('[data-composer-card]').getByRole('menuitem').first().click();
});

test('its tabs and its list are accessible in light and dark, in Chinese, wide and narrow', async () => {
  const { host } = await nextMain();
  for (const [name, options, size] of [
    ['light', { colorScheme: 'light' }, { width: 1280, height: 860 }],
    ['dark-chinese', { colorScheme: 'dark', locale: 'zh-CN' }, { width: 2000, height: 900 }],
    ['narrow', {}, { width: 420, height: 760 }],
  ]) {
    const ui = await openPanel(host, options);
    const { page, log, ask, button } = ui;
    await page.setViewportSize(size);
    await ask('What is the total? 总价是多少？');
    await log.getByText('OK').waitFor();
    await button(/^(New side chat|新建侧边对话)$/).click();
    await ui.panel.getByRole('listitem').first().waitFor();
    await expectOffComposer(ui);
    await screenshot(page, `side-chat-tabs-${name}`);
    expect(await accessibilityViolations(page, PANEL)).toEqual([]);

    await button(/^(All side chats|全部侧边对话)$/).click();
    await button(/^(Delete |删除“)/)
      .first()
      .click();
    await screenshot(page, `side-chat-list-${name}`);
    expect(await accessibilityViolations(page, PANEL)).toEqual([]);
    await page.close();
  }
});
