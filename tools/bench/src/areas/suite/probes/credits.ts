/** The credits ledger: a long past, and a busy day that another host on the same home is writing. */
import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { times } from '../inputs.ts';
import { routeJobs } from '../interfaces.ts';
import type { Probe } from '../probe.ts';
import type { Rig } from '../rig.ts';

const DAY_MS = 86_400_000;
const DAYS = 300;
const CALLS_A_DAY = 40;
const HISTORY = 'github-copilot/creditHistory';

interface History {
  readonly rows: readonly unknown[];
  readonly unreadable: number;
}

/** Writes the past at once, as the plugin takes a day that it has read as final. */
export async function creditProbes({ host, meter }: Rig): Promise<Probe[]> {
  const folder = join(host.home, 'github-copilot/credits');
  const fileOf = (time: number): string => join(folder, `${new Date(time).toISOString().slice(0, 10)}.jsonl`);
  const midnight = Date.now() - (Date.now() % DAY_MS);
  await mkdir(folder, { recursive: true });
  for (const day of times(DAYS, (index) => midnight - (index + 1) * DAY_MS)) {
    await writeFile(fileOf(day), linesOf(CALLS_A_DAY, day, DAY_MS));
  }
  const history = (days: number): ReturnType<typeof routeJobs> =>
    routeJobs(
      host,
      HISTORY,
      { days, timeZone: 'Asia/Kolkata' },
      ({ rows, unreadable }: History) => rows.length >= days - 1 && unreadable === 0,
    );

  return [
    {
      feature: 'credits history',
      via: 'route',
      usual: [DAYS / 10, 'days'],
      prepare: async (size) => meter.trial(await history(size)),
    },
    {
      feature: 'credits of new calls',
      via: 'route',
      usual: [500, 'calls'],
      async prepare(size) {
        const route = await history(1);
        const lines = linesOf(size, midnight, Date.now() - midnight);
        const copy = join(host.workspace, 'calls.jsonl');
        await writeFile(copy, lines);
        return meter.trial({
          before: () => appendFile(fileOf(midnight), lines),
          ours: route.ours,
          async floor() {
            await host.evaluate(async (_ctx, path) => {
              const text = await process.getBuiltinModule('node:fs/promises').readFile(path, 'utf8');
              for (const line of text.trimEnd().split('\n')) JSON.parse(line);
            }, copy);
            await route.floor?.();
          },
        });
      },
    },
  ];
}

function linesOf(count: number, start: number, spanMs: number): string {
  return times(count, (index) => {
    const [session, turn] = [`session-${start}-${Math.floor(index / 20)}`, index % 20];
    const charge = {
      ...{
        format: 1,
        call: crypto.randomUUID(),
        at: new Date(start + (spanMs * index) / count).toISOString(),
      },
      ...{
        account: 'past',
        model: `model-${index % 4}`,
        session,
        turn,
        rootSession: session,
        rootTurn: turn,
      },
      ...{
        purpose: 'turn',
        initiator: 'user',
        unit: 'credits',
        multiplier: 1,
        requestId: crypto.randomUUID(),
      },
      ...{ nanoAiu: 1_000_000 + index, unknownBecause: null, hasUsage: true },
    };
    return `${JSON.stringify(charge)}\n`;
  }).join('');
}
