import { beforeAll, describe, expect, test } from '@jest/globals';
import {
  accessibilityViolations,
  eventually,
  openApp,
  openSettingsPage,
  screenshot,
} from '@dsh-tack/testkit';
import { startAllFive } from './all-five.ts';

/** Each page's label in English and Chinese, and words that it shows once it has loaded everything. */
const PAGES = [
  ['GitHub Copilot', 'GitHub Copilot', ['Cedar (Chat)', 'cordis.patch.yml', 'demo-user']],
  ['GitHub', 'GitHub', ['github_create_issue', 'github_get_me', 'owner']],
  ['Channels', '消息渠道', ['@', 'BotFather']],
  ['Side chat', '侧边对话', ['1440']],
  ['Harness review', '工作环境评审', ['90']],
];

const CONTROLS = ':is(a, button, input, select, summary):enabled, a, summary';

/** Products and models, and identifiers such as tools, paths and addresses. */
const NAMES =
  /GitHub( Copilot)?|Copilot|DeepSeek|Telegram|Cedar|Rowan|Maple|Birch|Oak|\((Chat|Responses|Messages)\)|\S*[\d_./@-]\S*|phone|shop/g;

let host, page, content;
beforeAll(async () => {
  ({ host } = await startAllFive());
  await host.newSession();
  page = await openApp(host);
  content = await openSettingsPage(page, 'Side chat');
});

const choose = (page, label) =>
  page.getByRole('dialog').getByRole('button', { name: label, exact: true }).press('Enter');

async function showWhole(page, label, landmarks) {
  const content = page.locator('[data-tack-page]');
  await choose(page, label);
  await content.getByRole('heading', { level: 2, name: label, exact: true }).waitFor();
  await eventually(async () => {
    const text = await content.textContent();
    for (const landmark of landmarks) expect(text).toContain(landmark);
    expect(text).not.toMatch(/(Loading|Checking|加载中|正在检查)…/);
  });
  await content.locator('details').evaluateAll((all) => all.forEach((details) => (details.open = true)));
}

/** Presses Tab until the focus has left the page. Gives the controls that it missed, or that did not show it. */
async function keyboardFaults() {
  const controls = await content.evaluateHandle((root, selector) => {
    const look = (element) =>
      [element, element.parentElement]
        .map((part) => getComputedStyle(part))
        .map((style) => `${style.outlineStyle} ${style.borderColor} ${style.boxShadow}`)
        .join();
    const unseen = new Map([...root.querySelectorAll(selector)].map((control) => [control, look(control)]));
    root.addEventListener('keyup', ({ target }) => {
      for (const animation of root.getAnimations({ subtree: true })) animation.cancel();
      if (look(target) !== unseen.get(target)) unseen.delete(target);
    });
    return unseen;
  }, CONTROLS);
  const count = await controls.evaluate((unseen) => unseen.size);
  expect(count).toBeGreaterThan(2);

  await page.getByRole('dialog').getByRole('button', { name: 'Close', exact: true }).focus();
  // A scrolling box, such as a code block, is a stop too.
  for (let stop = 0; stop < count + 3; stop += 1) await page.keyboard.press('Tab');
  return controls.evaluate((unseen) => [...unseen.keys()].map((control) => control.outerHTML));
}

test.each(PAGES)(
  '%s is accessible, and every control takes and shows the focus',
  async (label, _, landmarks) => {
    await showWhole(page, label, landmarks);
    expect(await accessibilityViolations(page)).toEqual([]);
    expect(await keyboardFaults()).toEqual([]);
  },
);

test.each([
  ['GitHub Copilot', 'Weigh prices'],
  ['GitHub', 'Create private repositories'],
])('%s tells of a failed save within sight of its switch, and Retry saves it', async (label, name) => {
  await choose(page, label);
  await page.route('**/settings/save', (route) => route.abort(), { times: 1 });
  await content.getByRole('switch', { name }).press('Space');
  const box = await content.getByRole('alert').boundingBox();
  const dialog = await page.getByRole('dialog').boundingBox();
  expect(box.y + box.height).toBeLessThan(dialog.y + dialog.height);
  await content.getByRole('button', { name: 'Retry' }).press('Enter');
  await content.getByText('Saved', { exact: true }).waitFor();
});

test('while DSH does not answer, each page says so once and recovers on Retry', async () => {
  await page.reload();
  await openSettingsPage(page, 'Models');
  for (const [label] of PAGES) {
    await page.route(/\/(github-\w+|[\w-]*channels|side-chat|better-harness)\//, (route) => route.abort());
    await choose(page, label);
    await content.getByRole('heading', { level: 2, name: label, exact: true }).waitFor();
    await content.getByRole('button', { name: 'Retry' }).waitFor();
    expect(await content.getByRole('alert').allTextContents()).toEqual([
      expect.stringContaining('is running'),
    ]);
    await page.unrouteAll();
    await content.getByRole('button', { name: 'Retry' }).click();
    await content.getByRole('region').first().waitFor();
  }
});

describe('in Chinese, dark and as narrow as a phone', () => {
  beforeAll(async () => {
    await page.close();
    page = await openApp(host, { locale: 'zh-CN', colorScheme: 'dark' });
    content = await openSettingsPage(page, '侧边对话');
    await page.setViewportSize({ width: 360, height: 740 });
  });

  test.each(PAGES)('%s is accessible, fits and has no English left', async (name, label, landmarks) => {
    await showWhole(page, label, landmarks);
    await screenshot(page, `settings-${name}`);
    expect(await accessibilityViolations(page)).toEqual([]);

    const { width, overflow, texts } = await content.evaluate((root) => ({
      width: root.clientWidth,
      overflow: root.scrollWidth - root.clientWidth,
      texts: [...root.querySelectorAll(':not(pre, pre *, code)')].flatMap((element) => [
        ...[...element.childNodes].map((node) => node.nodeValue ?? ''),
        ...['aria-label', 'placeholder', 'title'].map((name) => element.getAttribute(name) ?? ''),
      ]),
    }));
    expect(width).toBeGreaterThan(270);
    expect(overflow).toBe(0);
    const isEnglish = (text) =>
      (/\p{sc=Han}/u.test(text) ? /( [a-z]+){3}/ : /[a-z]{2}/i).test(text.replace(NAMES, ''));
    expect(texts.filter(isEnglish)).toEqual([]);
  });

  test('a bad token, a full disk and a bad setting are told of in Chinese', async () => {
    await showWhole(page, 'GitHub', ['github_get_me']);
    await content.locator('input[type=password]').fill('two words');
    await page.keyboard.press('Enter');
    await content.getByRole('alert').getByText('令牌不含空格').waitFor();
    const full = host.breakDisk({ path: '.credentials.yaml', containing: 'no-room', effect: 'full' });
    await content.locator('input[type=password]').fill('no-room');
    await page.keyboard.press('Enter');
    await content.getByRole('alert').getByText('磁盘空间不足').waitFor();
    full.mend();

    await content.getByRole('textbox', { name: '代理' }).fill('ftp://proxy');
    await page.keyboard.press('Enter');
    await content
      .getByRole('alert')
      .getByText(/^代理：请填写形如/)
      .waitFor();
    await screenshot(page, 'settings-refused');
  });

  test('a token is removed only once that is confirmed', async () => {
    const status = () => host.call('github-tools/secrets/describe', { ref: 'GITHUB_TOKEN' });
    const button = (name) => content.getByRole('button', { name, exact: true });
    await choose(page, 'GitHub');
    await button('移除').press('Enter');
    await screenshot(page, 'settings-remove-token');
    await page.keyboard.press('Enter');
    await button('移除令牌').waitFor({ state: 'detached' });
    expect(await status()).toMatchObject({ configured: true });

    await button('移除').press('Enter');
    await button('移除令牌').press('Enter');
    await content.getByText('未设置', { exact: true }).waitFor();
    expect(await status()).toMatchObject({ configured: false });
  });
});
