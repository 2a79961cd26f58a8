/**
 * The full `harness evidence-bundle`, whole process, beside a process that only calls `JSON.parse` on every line,
 * the same command of `@qoder-ai/better-harness`, and `ccusage`, which reports usage alone.
 */
import { rm } from 'node:fs/promises';
import { median, type Area, type Measurement } from '../measurement.ts';
import {
  hasRoomFor,
  HOME_VARIABLES,
  writeHome,
  writeWorkspace,
  type Corpus,
  type HostId,
} from './better-harness/homes.ts';
import { installPrograms, type Cost, type Programs } from './better-harness/programs.ts';

/** The targets for time are stated at this size. */
const REFERENCE = 1000;
const LARGEST = 10_000;
const MEMORY_LIMITS: Partial<Record<number, number>> = { [REFERENCE]: 200, [LARGEST]: 400 };

/** How often each program runs. The peer takes minutes and gigabytes on the largest corpus. */
type Rounds = Readonly<Record<keyof Programs, number>>;

const FULL = new Map<number, Rounds>([
  [20, { firstRun: 3, rerun: 3, plainParse: 3, ccusage: 3, peer: 1 }],
  [REFERENCE, { firstRun: 5, rerun: 9, plainParse: 3, ccusage: 3, peer: 1 }],
  // The first run of this size can find part of its corpus gone from the disk cache.
  [LARGEST, { firstRun: 3, rerun: 3, plainParse: 1, ccusage: 1, peer: 0 }],
]);
/** On fewer sessions the start of Node alone would miss the targets, and one run of the peer takes half the time allowed. */
const QUICK = new Map<number, Rounds>([
  [REFERENCE, { firstRun: 3, rerun: 5, plainParse: 2, ccusage: 1, peer: 0 }],
]);

type Costs = Record<keyof Programs, Cost | null> & Record<'firstRun' | 'rerun' | 'plainParse', Cost>;

export const measure: Area = async ({ quick }) => {
  const [programs, workspace] = await Promise.all([installPrograms(), writeWorkspace()]);
  const rows: Measurement[] = [];
  for (const host of Object.keys(HOME_VARIABLES) as HostId[]) {
    let referenceMs = NaN;
    for (const [sessions, rounds] of quick ? QUICK : FULL) {
      if (!(await hasRoomFor(sessions, workspace))) {
        console.error(`The temporary folder has no room for ${sessions} sessions, so that size is left out.`);
        break;
      }
      const corpus = await writeHome(host, sessions, workspace);
      const costs = await costsOf(programs, rounds, corpus);
      // Only one corpus is on the disk at a time.
      await rm(corpus.home, { recursive: true });

      if (sessions === REFERENCE) referenceMs = costs.firstRun.ms;
      rows.push(...rowsOf(corpus, costs, rounds, referenceMs));
    }
  }
  return rows;
};

/** The programs take turns, so noise hits all alike. Time is the median, and memory the most. */
async function costsOf(programs: Programs, rounds: Rounds, corpus: Corpus): Promise<Costs> {
  const names = Object.keys(rounds) as (keyof Programs)[];
  const samples = new Map(names.map((name) => [name, [] as Cost[]]));
  for (let round = 0; round < Math.max(...Object.values(rounds)); round += 1) {
    for (const [name, costs] of samples) {
      const program = programs[name];
      if (program && round < rounds[name]) costs.push(await program(corpus));
    }
  }
  const summarise = (costs: Cost[]): Cost | null =>
    costs.length === 0
      ? null
      : {
          ms: median(costs.map(({ ms }) => ms)),
          megabytes: Math.max(...costs.map(({ megabytes }) => megabytes)),
        };
  return Object.fromEntries(Array.from(samples, ([name, costs]) => [name, summarise(costs)])) as Costs;
}

function rowsOf(
  { host, truth: { sessions } }: Corpus,
  costs: Costs,
  rounds: Rounds,
  referenceMs: number,
): Measurement[] {
  const { firstRun, rerun, plainParse, peer, ccusage } = costs;
  const megabytes = Math.max(firstRun.megabytes, rerun.megabytes);
  const limit = MEMORY_LIMITS[sessions];
  const atReference = (target: number): number | undefined => (sessions === REFERENCE ? target : undefined);
  const row = (
    name: string,
    unit: string,
    ours: number,
    baseline?: number,
    target?: number,
  ): Measurement => ({
    name: `${host}, ${sessions} sessions: ${name}`,
    ours,
    baseline: baseline ?? null,
    unit,
    ...(target !== undefined && { target }),
  });

  return [
    row('first run, against the plain parse', 'ms', firstRun.ms, plainParse.ms, atReference(0.5)),
    rounds.peer > 0 && row('first run, against the peer', 'ms', firstRun.ms, peer?.ms, atReference(1 / 20)),
    sessions === LARGEST &&
      row(
        `first run, against ${LARGEST / REFERENCE} times that of ${REFERENCE}`,
        'ms',
        firstRun.ms,
        (referenceMs * LARGEST) / REFERENCE,
        1,
      ),
    row('rerun after one grew, against the plain parse', 'ms', rerun.ms, plainParse.ms, atReference(0.15)),
    row(
      'rerun after one grew, against ccusage',
      'ms',
      rerun.ms,
      ccusage?.ms,
      host === 'claude' ? atReference(0.5) : undefined,
    ),
    limit !== undefined && row('peak memory, against the limit', 'MB', megabytes, limit, 1),
    rounds.peer > 0 && row('peak memory, against the peer', 'MB', megabytes, peer?.megabytes),
  ].filter((measurement) => measurement !== false);
}
