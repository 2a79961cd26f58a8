/** Runs the probes twice: once cold under the profiler, for blocks, and then timed at each size. */
import { median, type Measurement } from '../../measurement.ts';
import { blocksOf } from './blocks.ts';
import { Inputs } from './inputs.ts';
import { microsecondsNow } from './meter.ts';
import type { Probe } from './probe.ts';
import { harnessProbes } from './probes/better-harness.ts';
import { channelProbes } from './probes/channels.ts';
import { githubProbes } from './probes/github-companion.ts';
import { copilotProbes } from './probes/github-copilot.ts';
import { pageProbes } from './probes/pages.ts';
import { sideChatProbes } from './probes/side-chat.ts';
import { startRecording } from './profiler.ts';
import { startRig, type Rig } from './rig.ts';
import { blockRows, distanceRows, growthRows, TIMES_USUAL, type Figures, type Run } from './rows.ts';

const ROUNDS = 5;

interface Entry extends Probe {
  readonly plugin: string;
  readonly name: string;
}

export async function features({ quick }: { readonly quick: boolean }, only = /./): Promise<Measurement[]> {
  const seed = process.env.TACK_SEED ?? crypto.randomUUID().slice(0, 8);
  console.error(`TACK_SEED=${seed} repeats the inputs of this run.`);
  const rig = await startRig();
  const probes = (await probesOf(rig)).filter(
    ({ name, isVariant }) => only.test(name) && !(quick && isVariant),
  );

  const stopRecording = await startRecording(rig.host);
  const runs: Run[] = [];
  for (const probe of probes.filter(({ via }) => via !== 'page' && via !== 'CLI')) {
    const start = microsecondsNow();
    await naming(probe, async () => {
      await (await probe.prepare(largestOf(probe), new Inputs(`${seed} ${probe.name} cold`))).ours();
    });
    runs.push({ ...probe, start, end: microsecondsNow(), jobs: rig.meter.spans.splice(0) });
  }
  const blocks = blocksOf(await stopRecording());

  const figures: Figures[] = [];
  for (const probe of probes) {
    await naming(probe, async () => {
      figures.push(await time(probe, new Inputs(`${seed} ${probe.name}`), quick));
    });
  }
  return [...blockRows(blocks, runs), ...growthRows(figures), ...distanceRows(figures)];
}

async function probesOf(rig: Rig): Promise<Entry[]> {
  return Object.entries({
    'github-companion': await githubProbes(rig),
    'github-copilot': await copilotProbes(rig),
    channels: channelProbes(rig),
    'side-chat': sideChatProbes(rig),
    'better-harness': await harnessProbes(rig),
    settings: pageProbes(rig),
  }).flatMap(([plugin, probes]) =>
    probes.map((probe) => ({ ...probe, plugin, name: `${plugin} ${probe.via}: ${probe.feature}` })),
  );
}

function largestOf({ usual }: Probe): number {
  return (usual?.[0] ?? 0) * TIMES_USUAL;
}

/** The largest goes first, so that warmer code can only make growth look worse. */
async function time(probe: Entry, inputs: Inputs, quick: boolean): Promise<Figures> {
  const at = async (size: number, hasFloor: boolean): Promise<Figures['largest']> => {
    const trial = await probe.prepare(size, inputs);
    const [ours, floor]: [number[], number[]] = [[], []];
    for (let round = 0; round < (quick ? 1 : ROUNDS); round += 1) {
      ours.push(await trial.ours());
      if (hasFloor) floor.push(await trial.floor());
    }
    return { size, ours: median(ours), floor: median(floor) };
  };
  const { name, usual: [size, unit] = [] } = probe;
  const largest = await at(largestOf(probe), true);
  if (size === undefined) return { name, largest };
  const usualMs = (await at(size, false)).ours;
  return { name, unit, largest, usualMs, ...(!quick && { small: await at(Math.ceil(size / 10), true) }) };
}

async function naming({ name }: Entry, step: () => Promise<void>): Promise<void> {
  try {
    await step();
  } catch (cause) {
    throw new Error(`${name} was not done.`, { cause });
  }
}
