/** What the five plugins, installed and unconfigured, cost a user. The baseline is the same host without them. */
import type {} from '@deepseek-ai/dsh-tools';
import { APPS, openApp, startHost, type TestHost } from '@dsh-tack/testkit';
import { median, sideBySide, timed, type Area, type Measurement, type Sample } from '../../measurement.ts';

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

  const [processes, turns] = quick ? [1, 40] : [9, 200];
  const rows = [
    await compare({ name: 'boot', unit: 'ms', target: 1.1 }, quick ? 3 : 21, boot),
    {
      ...{ name: 'idle memory', unit: 'MB', target: 1.1 },
      ours: await idleMemory(hosts.ours, processes),
      baseline: await idleMemory(hosts.baseline, processes),
    },
    await compare({ name: 'page load', unit: 'ms', target: 1.1 }, quick ? 3 : 15, pageLoad),
    await compare({ name: 'a turn that uses no plugin', unit: 'ms', target: 1.05 }, turns, turn),
  ];
  if (quick) return rows;
  await copyToolSchemas(hosts.ours, hosts.baseline);
  return [
    ...rows,
    await compare({ name: 'the same, against the tool schemas alone', unit: 'ms' }, turns, turn),
  ];
};

function boot(host: TestHost): Sample {
  return async () => {
    await host.stop();
    return timed(() => host.start())();
  };
}

/** Over several processes, because how much the allocator keeps differs from one to the next. */
async function idleMemory(host: TestHost, processes: number): Promise<number> {
  // Whatever opening the page makes a plugin load counts too.
  const page = await openApp(host);
  const figures: number[] = [];
  for (;;) {
    await page.getByRole('button', { name: 'Settings' }).waitFor();
    await page.goto('about:blank');
    figures.push(await megabytesAfterCollection(host));
    if (figures.length === processes) return median(figures);
    await host.stop();
    await host.start();
    await page.goto(host.url);
  }
}

function megabytesAfterCollection(host: TestHost): Promise<number> {
  return host.evaluate(async () => {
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

/** The least that offering the tools can cost: the host copies, compares and sends their schemas in each step. */
async function copyToolSchemas(from: TestHost, to: TestHost): Promise<void> {
  await to.evaluate(
    (ctx, schemas) => {
      for (const schema of schemas.filter(({ name }) => ctx.tools.get(name) === undefined)) {
        const execute = (): Promise<null> => Promise.resolve(null);
        ctx.tools.register({ ...schema, output: { schema: {}, render: () => [] }, execute });
      }
    },
    await from.evaluate((ctx) => ctx.tools.schemas()),
  );
}
