/** The installed command, whole process, beside a process that only calls `JSON.parse` on every line. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { scratchFolder, tarballOf } from '@dsh-tack/testkit';
import { sideBySide, timed, type Area, type Measurement, type Sample } from '../measurement.ts';
import { WORKSPACE, writeCorpus } from './better-harness/corpus.ts';

const PLAIN_PARSE = fileURLToPath(new URL('better-harness/plain-parse.mjs', import.meta.url));
const PEAK_MEMORY = new URL('better-harness/peak-memory.mjs', import.meta.url).href;

/** At a thousand sessions, a first scan takes at most half as long as the plain parse. */
const TARGET = { sessions: 1000, ratio: 0.5 };

export const measure: Area = async ({ quick }) => {
  const prefix = await scratchFolder();
  await execa('npm', ['install', '--offline', '--no-audit', '--prefix', prefix, tarballOf('better-harness')]);
  const cli = join(prefix, 'node_modules/@dsh-tack/better-harness/lib/cli.js');
  const rounds = quick ? 3 : 7;

  const rows: Measurement[] = [];
  for (const sessions of [100, TARGET.sessions]) {
    const home = await scratchFolder();
    const truth = await writeCorpus(home, sessions);
    const plainParse = [PLAIN_PARSE, home];
    const command = (view: string): string[] => [
      cli,
      'session-analysis',
      view,
      '--workspace',
      WORKSPACE,
      '--copilot-home',
      home,
    ];

    const { totals } = JSON.parse((await execa(process.execPath, command('facts'))).stdout) as {
      totals: object;
    };
    assert.deepEqual({ ...totals, ...truth }, totals, 'The scan miscounted the corpus.');

    for (const view of quick ? ['facts'] : ['usage-summary', 'facts']) {
      rows.push({
        name: `${view}, ${sessions} Copilot sessions, against JSON.parse of every line`,
        unit: 'ms',
        ...(await sideBySide(rounds, { ours: wallTime(command(view)), baseline: wallTime(plainParse) })),
        ...(sessions === TARGET.sessions && { target: TARGET.ratio }),
      });
    }
    rows.push({
      name: `peak memory of facts, ${sessions} Copilot sessions, against the same`,
      unit: 'MB',
      ours: await peakMemory(command('facts')),
      baseline: await peakMemory(plainParse),
    });
  }
  return rows;
};

function wallTime(args: readonly string[]): Sample {
  return timed(() => execa(process.execPath, args));
}

async function peakMemory(args: readonly string[]): Promise<number> {
  const { stderr } = await execa(process.execPath, ['--import', PEAK_MEMORY, ...args]);
  return Number(stderr);
}
