/** The host's page in Chromium. */
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterTest } from '../cleanup.ts';
import { isLoopbackHost } from '../guards/loopback.ts';
import { conditions } from '../host/conditions.ts';
import type { TestHost } from '../host/test-host.ts';
import { playwright } from '../libraries.ts';
import { REPOSITORY } from '../paths.ts';
import { findChromium } from './chromium.ts';

const OFFLINE_FLAGS = [
  '--disable-quic',
  '--disable-sync',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
];

/** These halve what a page costs: no emulated GPU, and no second renderer for an address bar that nobody sees. */
const FRUGAL_FLAGS = [
  '--disable-gpu',
  '--disable-software-rasterizer',
  `--disable-features=${[
    ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'InitialWebUI', 'WebUIReloadButton'],
    ...['PreloadTopChromeWebUI', 'SpareRendererForSitePerProcess'],
    // The flag replaces Playwright's own list, of which these matter here.
    ...['PaintHolding', 'AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose'],
    ...['HttpsUpgrades', 'MediaRouter', 'OptimizationHints', 'NetworkTimeServiceQuerying'],
    ...['AimEnabled', 'LensOverlay', 'PreconnectToSearch'],
  ].join(',')}`,
];

/** With no GPU, a blur or an endless animation has the whole window drawn again, many times a second. */
const DRAW_PLAINLY = `{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('*, ::before, ::after { backdrop-filter: none !important; animation-iteration-count: 1 !important }');
  document.adoptedStyleSheets.push(sheet);
}`;

/**
 * Opens the host's page in a browser of its own, past the first-run notice.
 * The test fails if a script on the page throws or asks for anything beyond loopback.
 */
export async function openApp(
  host: Pick<TestHost, 'url'>,
  options: BrowserContextOptions = {},
): Promise<Page> {
  const browser = await launch();
  const context = await browser.newContext({
    locale: 'en-US',
    viewport: { width: 1280, height: 860 },
    ...(conditions.isFrugal && { reducedMotion: 'reduce' }),
    ...options,
  });
  if (conditions.isFrugal) await context.addInitScript(DRAW_PLAINLY);
  const problems: string[] = [];
  context.on('weberror', (failure) => problems.push(failure.error().stack ?? failure.error().message));
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && !isLoopbackHost(hostname)) problems.push(`Asked for ${request.url()}`);
  });
  afterTest(async () => {
    await browser.close();
    if (problems.length > 0) throw new Error(`The page misbehaved:\n${problems.join('\n')}`);
  });

  const page = await context.newPage();
  const notice = page.getByRole('dialog').getByRole('button', { name: /^(Continue|继续)$/ });
  // The notice shows while no session is open, so it can vanish again before the click.
  await page.addLocatorHandler(notice, (button) =>
    Promise.race([button.click(), button.waitFor({ state: 'hidden' })]),
  );
  await page.goto(host.url);
  return page;
}

/** Opens one page of the settings dialog, and gives its content. */
export async function openSettingsPage(page: Page, label: string): Promise<Locator> {
  await page.getByRole('button', { name: /^(Settings|设置)$/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: label, exact: true }).click();
  return page.locator('[data-tack-page]');
}

/** Picks a session from the sidebar. The scripted model gives every session the same title. */
export async function openSession(page: Page, title = 'Scripted session'): Promise<void> {
  await page.getByRole('treeitem', { name: title }).first().click();
}

/** Saves a picture under `.tack/screenshots/` for a person to look at. */
export async function screenshot(target: Page | Locator, name: string): Promise<void> {
  await target.screenshot({ path: join(REPOSITORY, '.tack/screenshots', `${name}.png`) });
}

function launch(): Promise<Browser> {
  const executablePath = findChromium();
  if (executablePath === undefined)
    throw new Error('Chromium was not found. Run npm test, or set CHROMIUM_PATH.');
  return playwright().chromium.launch({ executablePath, args: [...OFFLINE_FLAGS, ...FRUGAL_FLAGS] });
}
