/** The panel in Chromium: how soon it opens, and how soon a model's chunk is in it. */
import { PassThrough } from 'node:stream';
import { openApp, openSession, type TestHost } from '@dsh-tack/testkit';
import { sideBySide, timed, type Measurement, type Sample } from '../../measurement.ts';

type Page = Awaited<ReturnType<typeof openApp>>;

const PANEL = 'aside[aria-label="Side chat"]';
const OPENER = 'button[aria-label="Side chat"]';
const CHUNKS_PER_ROUND = 5;

/** `titles` name the main sessions, smallest first. */
export async function measurePage(host: TestHost, titles: string[], rounds: number): Promise<Measurement[]> {
  const [smallest = '', largest = ''] = [titles.at(0), titles.at(-1)];
  const [small, large] = [await pageOf(host, smallest), await pageOf(host, largest)];
  const opening = await sideBySide(rounds, { ours: openPanel(large), baseline: openPanel(small) });
  await large.close();

  await small.click(OPENER);
  const chunks = await sideBySide(rounds * CHUNKS_PER_ROUND, {
    ours: await chunkToScreen(host, small, PANEL),
    baseline: await chunkToScreen(host, small, '[data-conversation-scroll]'),
  });
  return [
    { name: `Open the panel, ${largest} (against ${smallest})`, ...opening, unit: 'ms', target: 1.5 },
    { name: "Model chunk to page (against the host's own conversation)", ...chunks, unit: 'ms', target: 1 },
  ];
}

async function pageOf(host: TestHost, title: string): Promise<Page> {
  const page = await openApp(host);
  await openSession(page, title);
  await page.getByText('word word').last().waitFor();
  return page;
}

/** From the click until the next frame has been drawn. */
function openPanel(page: Page): Sample {
  return async () => {
    const elapsed =
      await page.evaluate<number>(`new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => {
      const start = performance.now();
      document.querySelector('${OPENER}').click();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    })))`);
    await page.locator(PANEL).getByRole('button', { name: 'Close side chat' }).click();
    return elapsed;
  };
}

/** Asks in the composer of `area`, and keeps the answer open so that each sample can add a chunk to it. */
async function chunkToScreen(host: TestHost, page: Page, area: string): Promise<Sample> {
  const answer = new PassThrough({ objectMode: true });
  host.model.script = () => ({ text: answer });
  await page.locator(`${area} textarea`).fill('Count');
  await page.keyboard.press('Enter');
  answer.write('Counting');
  await page.locator(area).getByText('Counting').waitFor();

  let count = 0;
  return async () => {
    const word = ` n${(count += 1)}.`;
    await page.evaluate(`void (window.shown = new Promise((resolve) => {
      const area = document.querySelector('${area}');
      new MutationObserver((_, observer) => {
        if (area.textContent.includes('${word}')) resolve(observer.disconnect());
      }).observe(area, { subtree: true, childList: true, characterData: true });
    }))`);
    return timed(() => {
      answer.write(word);
      return page.evaluate('window.shown');
    })();
  };
}
