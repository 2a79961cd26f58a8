/** A review of transcripts that it has not seen, against parsing each of their lines. */
import assert from 'node:assert/strict';
import { glob, rm, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { callTool, runCommand } from '../interfaces.ts';
import type { Probe } from '../probe.ts';
import type { Rig } from '../rig.ts';
import { commandProbes } from './better-harness/commands.ts';
import { writeSessions } from './better-harness/inputs.ts';

/** A file that changed in the last 20 ms is not cached. A scan of few files would then do less for each than one of many. */
const SETTLE_MS = 30;

type WithThreads = typeof globalThis & { scanThreads: Worker[] };

export async function harnessProbes({ host, meter, transcripts }: Rig): Promise<Probe[]> {
  const session = await host.newSession();
  let written = 0;
  await host.evaluate(() => {
    const threads: Worker[] = ((globalThis as WithThreads).scanThreads = []);
    process.on('worker', (thread) => {
      if (thread.threadName === 'better-harness') threads.push(thread);
    });
  });
  /** Leaves the plugin as it is after a pause, with no thread waiting. */
  const endThreads = (): Promise<void> =>
    host.evaluate(async () => {
      for (const thread of (globalThis as WithThreads).scanThreads.splice(0)) await thread.terminate();
    });
  /** What is cached of a file holds only while its time stays the same. */
  const outdateCache = async (): Promise<void> => {
    for await (const name of glob('**/*.jsonl', { cwd: transcripts }))
      await utimes(join(transcripts, name), new Date(), new Date());
    await sleep(SETTLE_MS);
  };
  const parseInHost = (): Promise<void> =>
    host.evaluate((_ctx, cwd) => {
      const { globSync, readFileSync } = process.getBuiltinModule('node:fs');
      for (const name of globSync('**/*.jsonl', { cwd })) {
        for (const line of readFileSync(`${cwd}/${name}`, 'utf8').trimEnd().split('\n')) JSON.parse(line);
      }
    }, transcripts);

  const inHost = (feature: string, via: Probe['via'], review: () => Promise<string>): Probe[] =>
    [true, false].map((isFirst) => ({
      feature: `${feature}, ${isFirst ? 'after a pause' : 'right after another'}`,
      ...{ via, usual: [10, 'sessions'], isVariant: !isFirst || via !== 'tool' },
      async prepare(size, inputs) {
        if (written !== size) {
          await rm(join(transcripts, 'session-state'), { recursive: true, force: true });
          await writeSessions(transcripts, host.workspace, size, inputs);
        }
        written = size;
        const ours = async (): Promise<void> => assert.match(await review(), new RegExp(`\\b${size}\\b`));
        const before = (): Promise<void> => (isFirst ? endThreads() : ours()).then(outdateCache);
        // The scan runs in a worker thread.
        return meter.trial({ before, ours, floor: parseInHost, clock: 'cpuUsage' });
      },
    }));

  return [
    ...inHost('better_harness_sessions', 'tool', () =>
      callTool(host, 'better_harness_sessions', { platform: 'copilot' }, session),
    ),
    ...inHost('/harness-review', 'command', () => runCommand(host, session, '/harness-review')),
    ...inHost('report', 'route', async () =>
      JSON.stringify(await host.call('better-harness/report', { workspace: host.workspace, language: 'en' })),
    ),
    ...commandProbes(join(host.home, 'profiles/web/node_modules/@dsh-tack/better-harness/lib/cli.js')),
  ];
}
