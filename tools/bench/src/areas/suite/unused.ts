/** What the five plugins, installed and unconfigured, cost a user. The baseline is the same host without them. */
import { APPS, openApp, startHost, type TestHost } from '@dsh-tack/testkit';
import { sideBySide, timed, type Area, type Measurement, type Sample } from '../../measurement.ts';

export const unused: Area = async ({ quick }) => {
  const hosts = { ours: await startHost({ plugins: APPS }), baseline: await startHost() };
  const compare = async (
    row: Omit<Measurement, 'ours' | 'baseline'>,
    rounds: number,
    sampler: (host: TestHost) => Sample | Promise<Sample>,
  ): Promise<Measurement> => ({
    ...row,
    ...(await sideBySide(rounds, {
      ours: await sampler(hosts.ours),
      baseline: await sampler(hosts.baseline),
    })),
  });

  return [
    await compare({ name: 'boot', unit: 'ms', target: 1.1 }, quick ? 3 : 21, boot),
    await compare({ name: 'page load', unit: 'ms', target: 1.1 }, quick ? 3 : 15, pageLoad),
    // After the page loads, so that it counts whatever opening the page makes a plugin load.
    await compare({ name: 'idle memory', unit: 'MB', target: 1.1 }, 3, idleMemory),
    await compare({ name: 'a turn that uses no plugin', unit: 'ms', target: 1.05 }, quick ? 60 : 200, turn),
  ];
};

function boot(host: TestHost): Sample {
  return async () => {
    await host.stop();
    return timed(() => host.start())();
  };
}

function idleMemory(host: TestHost): Sample {
  return () =>
    host.evaluate(async () => {
      const { Session } = await import('node:inspector/promises');
      const inspector = new Session();
      inspector.connect();
      await inspector.post('HeapProfiler.collectGarbage');
      inspector.disconnect();
      return process.memoryUsage.rss() / 1e6;
    });
}

async function pageLoad(host: TestHost): Promise<Sample> {
  const page = await openApp(host);
  const ready = (): Promise<void> => page.getByRole('button', { name: 'Settings' }).waitFor();
  await ready();
  return async () => {
    await page.goto('about:blank');
    const figure = await timed(async () => {
      await page.goto(host.url, { waitUntil: 'commit' });
      await page.waitForFunction('document.querySelector("textarea")');
    })();
    // An open page would take processor time from the other side's samples.
    await page.goto('about:blank');
    return figure;
  };
}

async function turn(host: TestHost): Promise<Sample> {
  const session = await host.newSession();
  return timed(() => session.ask('Hello'));
}
