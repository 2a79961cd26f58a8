/** The longest main-thread task while a side chat of 1,000 messages is scrolled, and while its answer grows. */
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { openApp, openSession, startHost, type TestHost } from '@dsh-tack/testkit';
import type { Measurement } from '../../measurement.ts';

type Page = Awaited<ReturnType<typeof openApp>>;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds on the processor, so that time lost to other processes is not counted. */
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

const LONG_TASK_MS = 50;
const CHUNK_LENGTH = 60;
const LOG = 'aside[aria-label="Side chat"] [role="log"]';

/** One block that cannot be drawn in pieces, so every chunk costs all of it. */
const LONG_TABLE = `| Line | Price |\n|---|---|\n${'| A **blue** mug | `12.50` |\n'.repeat(200)}\n`;

const section = (number: number): string => `## Part ${number}

The **total** is worked out in \`cart.ts\`, which adds each line's price before the discount is taken off.[^${number}]

- The lines are read once
- Rounding comes *last*

\`\`\`ts
export function total${number}(lines: Line[]): number {
  return lines.reduce((sum, { price, count }) => sum + price * count, ${number});
}
\`\`\`

| Case | Total |
|---|---|
| Empty | 0 |

`;

const footnote = (number: number): string => `[^${number}]: See line ${number} of \`cart.ts\`.\n`;

export async function measureLongChat(quick: boolean): Promise<Measurement[]> {
  const host = await startHost({ plugins: ['side-chat'] });
  const [messages, sections] = quick ? [100, 30] : [1000, 150];
  const page = await longChat(host, messages);
  const numbers = Array.from({ length: sections }, (_, number) => number);
  const answer = `${numbers.map(section).join('')}${LONG_TABLE}${numbers.map(footnote).join('')}\n`;

  const scrolling = await longestTask(page, async () => {
    await page.evaluate(`(async () => {
      const log = document.querySelector('${LOG}');
      const glide = async (step) => { log.scrollTop += step; await new Promise(requestAnimationFrame); };
      while (!log.lastElementChild.firstElementChild.textContent.startsWith('Question 1.')) await glide(-600);
      while (log.scrollHeight - log.scrollTop - log.clientHeight > 1) await glide(1200);
    })()`);
  });

  host.model.script = () => ({ text: paced(`${answer}The end.`) });
  await page.locator('aside textarea').fill('Explain it all');
  const streaming = await longestTask(page, async () => {
    await page.keyboard.press('Enter');
    // A locator would search the whole page again and again, on the thread that is being measured.
    await page.evaluate(`(async () => {
      const log = document.querySelector('${LOG}');
      const isDone = () => log.ariaBusy === 'false' && log.lastElementChild.lastElementChild.textContent.includes('The end.');
      while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 100));
    })()`);
  });
  await page.close();

  const limit = { baseline: LONG_TASK_MS, unit: 'ms', target: 1 };
  const size = `${messages.toLocaleString('en')} messages`;
  const length = `${Math.round(answer.length / 1000)} kB`;
  return [
    { name: `Longest task in CPU time, scrolling ${size} (against 50 ms)`, ours: scrolling, ...limit },
    {
      name: `Longest task in CPU time, a ${length} answer growing (against 50 ms)`,
      ours: streaming,
      ...limit,
    },
  ];
}

async function longChat(host: TestHost, messages: number): Promise<Page> {
  const main = await host.newSession();
  host.model.script = () => 'OK';
  await main.ask('Hello');
  await host.rpc('session.rename', { sessionId: main.id, title: 'Long chat' });

  const chat = { chatId: randomUUID(), mainId: main.id };
  for (let turn = 1; turn <= messages / 2; turn += 1) {
    const asked = Promise.withResolvers<undefined>();
    host.model.script = () => {
      asked.resolve(undefined);
      return turn % 5 === 0 ? section(turn) + footnote(turn) : `Answer ${turn}, with **one** thing to note.`;
    };
    await host.call('side-chat/send', { ...chat, questionId: randomUUID(), text: `Question ${turn}.` });
    await asked.promise;
  }

  const page = await openApp(host);
  await openSession(page, 'Long chat');
  await page.click('button[aria-label="Side chat"]');
  await page.getByRole('button', { name: /^Question 1\./ }).click();
  await page
    .locator(LOG)
    .getByText(`Part ${messages / 2}`)
    .waitFor();
  return page;
}

async function* paced(text: string): AsyncGenerator<string> {
  for (let start = 0; start < text.length; start += CHUNK_LENGTH) {
    yield text.slice(start, start + CHUNK_LENGTH);
    await delay(10);
  }
}

async function longestTask(page: Page, action: () => Promise<void>): Promise<number> {
  const browser = page.context().browser();
  if (!browser) throw new Error('The page has no browser to trace.');
  await browser.startTracing(page, { categories: ['toplevel'] });
  await action();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };

  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const mainThreads = new Set(
    traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf),
  );
  const longest = traceEvents
    .filter((event) => mainThreads.has(threadOf(event)))
    .reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0);
  if (longest === 0) throw new Error("The trace holds no task of the page's main thread.");
  return longest / 1000;
}
