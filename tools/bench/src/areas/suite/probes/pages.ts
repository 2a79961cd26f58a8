/** Each settings page until it shows its data, against the host's own first page. The CPU time is the browser's. */
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { openApp, type TestHost } from '@dsh-tack/testkit';
import type { Inputs } from '../inputs.ts';
import { meterOf, type Page, type PageMeter } from '../page-meter.ts';
import type { Probe, Trial } from '../probe.ts';
import type { Rig } from '../rig.ts';
import { offerModels } from './github-copilot.ts';

interface Settings {
  readonly page: Page;
  readonly cpuOf: PageMeter;
  /** Goes to a page of the dialog, and waits for a text in it. */
  readonly show: (label: string, text: string) => Promise<void>;
}

const HOSTS_PAGE = ['General', 'Language'] as const;
const COPILOT = 'GitHub Copilot';
/** Chromium drops the eleventh download of a second. */
const BETWEEN_DOWNLOADS_MS = 120;

export function pageProbes(rig: Rig): Probe[] {
  let opened: Promise<Settings> | undefined;
  const settings = (): Promise<Settings> => (opened ??= openSettings(rig.host));
  const opening = (
    label: string,
    textAt: (size: number, inputs: Inputs) => string | Promise<string>,
  ): Probe => ({
    feature: label,
    via: 'page',
    async prepare(size, inputs) {
      const { cpuOf, show } = await settings();
      await show(...HOSTS_PAGE);
      const text = await textAt(size, inputs);
      return {
        ours: () => show(...HOSTS_PAGE).then(() => cpuOf(() => show(label, text))),
        floor: () => show('Models', '').then(() => cpuOf(() => show(...HOSTS_PAGE))),
      };
    },
  });

  return [
    {
      ...opening(COPILOT, async (size, inputs) => {
        await offerModels(rig, size, inputs);
        return rig.copilot.account.models.at(-1)?.name ?? '';
      }),
      usual: [30, 'models'],
    },
    {
      feature: `${COPILOT}, export CSV`,
      via: 'page',
      usual: [30, 'days'],
      async prepare(size) {
        const { page, cpuOf, show } = await settings();
        await show(COPILOT, 'Export CSV');
        return exportTrial(page, cpuOf, size);
      },
    },
    opening('GitHub', () => 'as acme'),
    opening('Channels', () => 'Weixin'),
    opening('Side chat', () => 'New side chats'),
    opening('Harness review', () => 'All time'),
  ];
}

/** The page offers a year, not 300 days, but the ledger holds no more than that. */
async function exportTrial(page: Page, cpuOf: Settings['cpuOf'], days: number): Promise<Trial> {
  await page
    .getByLabel('Period', { exact: true })
    .selectOption(days > 90 ? '365' : String(days > 7 ? days : 7));
  const button = page.locator('button:text-is("Export CSV"):enabled');
  await button.waitFor();
  const download = async (start: () => Promise<unknown>): Promise<string> => {
    await sleep(BETWEEN_DOWNLOADS_MS);
    const [file] = await Promise.all([page.waitForEvent('download'), start()]);
    return readFile(await file.path(), 'utf8');
  };
  let csv = '';
  return {
    ours: () =>
      cpuOf(async () => {
        csv = await download(() => button.dispatchEvent('click'));
        assert.ok(csv.split('\n').length > days, csv);
      }),
    floor: () =>
      cpuOf(() =>
        download(() =>
          page.evaluate(`Object.assign(document.createElement('a'), {
            download: 'floor.csv',
            href: URL.createObjectURL(new Blob(['x'.repeat(${csv.length})])),
          }).click()`),
        ),
      ),
  };
}

async function openSettings(host: TestHost): Promise<Settings> {
  const page = await openApp(host);
  await page.getByRole('button', { name: 'Settings', exact: true }).click();
  return {
    page,
    cpuOf: await meterOf(page),
    // Playwright's selectors run on the thread that is measured, and cost more than some pages.
    async show(label, text) {
      const dialog = `document.querySelector('[role=dialog]')`;
      await page.evaluate(
        `[...${dialog}.querySelectorAll('button')].find((button) => button.textContent === '${label}').click()`,
      );
      await page.waitForFunction(`${dialog}.textContent.includes('${text}')`);
    },
  };
}
