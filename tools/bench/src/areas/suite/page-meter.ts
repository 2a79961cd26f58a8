/** The CPU time that a job costs a page's main thread, until the frame after it. */
import type { openApp } from '@dsh-tack/testkit';

export type Page = Awaited<ReturnType<typeof openApp>>;
export type PageMeter = (job: () => Promise<unknown>) => Promise<number>;

export async function meterOf(page: Page): Promise<PageMeter> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async (): Promise<number> => {
    await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))');
    const { metrics } = await devTools.send('Performance.getMetrics');
    return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN) * 1000;
  };
  return async (job) => {
    const before = await read();
    await job();
    return (await read()) - before;
  };
}
