/** Long sessions under faults and account switches: none may get stuck, and the plugin may not grow. */
import type {} from '@deepseek-ai/dsh-commands';
import type { Measurement } from '../../../measurement.ts';
import { randomOf } from '../../../random.ts';
import { MISHAPS, type Lane } from './lane.ts';
import { bytesHeldByPlugin } from './plugin-heap.ts';
import { startRig, type Rig } from './rig.ts';

const SEED = 'soak';
const TURNS_PER_FAULT = 10;
/** What is kept for the latest request, such as a notice, differs a little from one time to the next. */
const MEMORY_TARGET = 1.02;

export async function soak(quick: boolean): Promise<Measurement[]> {
  const turns = quick ? 80 : 2000;
  const rig = await startRig(SEED);
  const { lanes, met } = rig;
  await warmUp(rig);
  const before = await weighAtRest(rig);

  for (const mishaps of met.values()) mishaps.clear();
  await Promise.all(
    lanes.map(async (lane, index) => {
      const random = randomOf(`${SEED} faults ${index}`);
      // The two sessions of a protocol begin half the list apart, so that together they meet all of it.
      let next = Math.floor((index * MISHAPS.length) / lanes.length);
      for (let done = 0; done < turns / lanes.length; done += TURNS_PER_FAULT) {
        const faulty = Math.floor(random() * TURNS_PER_FAULT);
        for (let turn = 0; turn < TURNS_PER_FAULT; turn += 1)
          await lane.takeTurn(turn === faulty ? MISHAPS[next++ % MISHAPS.length] : undefined);
      }
    }),
  );
  const after = await weighAtRest(rig);

  const faults = MISHAPS.filter(({ fault }) => fault);
  if (!quick && [...met.values()].some(({ size }) => size < faults.length))
    throw new Error('Some fault was not met on every protocol.');
  const stuck = lanes.filter((lane) => lane.stuck.length > 0);
  for (const lane of stuck) console.error(`${lane.tag} was stuck: ${lane.stuck.join('\n')}`);
  const job = `soak of ${turns} turns, 10% faults`;
  return [
    {
      name: `${job}: stuck sessions (vs none)`,
      ours: stuck.length,
      baseline: 0,
      unit: 'sessions',
      target: 1,
    },
    {
      name: `${job}: the plugin's memory (vs before it)`,
      ours: after / 1000,
      baseline: before / 1000,
      unit: 'kB',
      target: MEMORY_TARGET,
    },
  ];
}

/** Every mishap once, so that what is loaded on first use does not count as growth. */
async function warmUp({ lanes }: Rig): Promise<void> {
  await Promise.all(
    lanes.map(async (lane, index) => {
      await lane.goOn();
      await lane.switchAccount();
      for (const mishap of MISHAPS.filter((_, at) => at % lanes.length === index))
        await lane.takeTurn(mishap);
    }),
  );
}

/** The plugin keeps a session's present history translated, so each is brought to the same length first. */
async function weighAtRest({ host, lanes }: Rig): Promise<number> {
  const rest = async (lane: Lane): Promise<void> => {
    await host.evaluate(async (ctx, id) => {
      const agent = ctx.agents.get(id);
      if (agent) await ctx.commands.execute(agent, '/compact', [], new AbortController().signal);
    }, lane.session.id);
    // A history is kept translated from one reply to the next.
    await lane.goOn();
    await lane.goOn();
  };
  await Promise.all(lanes.map(rest));
  return bytesHeldByPlugin(host);
}
