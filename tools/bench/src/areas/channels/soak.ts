/**
 * Kills a busy host at random moments, with all four platforms bound, and then accounts for every input.
 * The seed fixes the tasks, the faults and the count of steps before each kill. The order of the steps is the machine's.
 */
import { Fleet, type Bot } from '@dsh-tack/testkit/chats';
import type { Area, Measurement } from '../../measurement.ts';
import { CHATS, liveAndDie, type Input } from './soak/life.ts';
import { tallyOf, tracesOf, type Tally } from './soak/tally.ts';

const SEED = 20_270_102;
const KILLS = 200;
const QUICK_KILLS = 4;

/** Each round has a new home, or the growing histories would slow every boot. */
const KILLS_IN_ROUND = 20;

/** A kill that finds nothing under way proves nothing. */
const MAX_IDLE_SHARE = 0.5;

export const soak: Area = async ({ quick }) => {
  const kills = quick ? QUICK_KILLS : KILLS;
  const tallies: Tally[] = [];
  let idleKills = 0;
  for (let first = 0; first < kills; first += KILLS_IN_ROUND) {
    const fleet = await Fleet.start({ binding: { permissionPreset: 'danger-full-access' } });
    const inputs: Input[] = [];
    for (let life = first; life < Math.min(first + KILLS_IN_ROUND, kills); life += 1) {
      inputs.push(...(await liveAndDie(fleet, life, SEED)));
      if (!(await hasWorkOnDisk(fleet))) idleKills += 1;
      await fleet.host.start();
    }
    await fleet.settle(CHATS);
    for (const bot of fleet.bots) tallies.push(await accountFor(fleet, bot, inputs));
    await fleet.host.stop();
  }
  return rowsOf(tallies, kills, idleKills);
};

async function hasWorkOnDisk(fleet: Fleet): Promise<boolean> {
  const ledgers = await Promise.all(fleet.bots.map((bot) => fleet.ledgerOf(bot)));
  return ledgers
    .flatMap(({ receipts, outbox }) => [...receipts, ...outbox])
    .some(({ state }) => ['queued', 'recorded', 'admitted', 'pending', 'sending'].includes(state));
}

async function accountFor(fleet: Fleet, bot: Bot, inputs: readonly Input[]): Promise<Tally> {
  const names = inputs.filter((input) => input.bot === bot).map(({ name }) => name);
  const tally = tallyOf(names, await tracesOf(fleet, bot));
  if (tally.answered === 0) throw new Error(`Nothing was answered on ${bot.id}: ${JSON.stringify(tally)}`);
  return tally;
}

function rowsOf(tallies: readonly Tally[], kills: number, idleKills: number): Measurement[] {
  const total = (count: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[count], 0);
  const share = (name: string, count: keyof Tally, whole: 'inputs' | 'messages' = 'inputs'): Measurement => ({
    name: `${kills} kills: ${name}, of all ${whole}`,
    ours: total(count),
    baseline: total(whole),
    unit: whole,
  });
  return [
    { ...share('run twice', 'doubledRuns'), target: 0 },
    { ...share('shown twice', 'doubledParts', 'messages'), target: 0 },
    { ...share('silently lost', 'lost'), target: 0 },
    { ...share('uncertain in spite of a key', 'uncertainWithKey'), target: 0 },
    ...(['answered', 'held', 'interrupted', 'uncertain'] as const).map((fate) => share(fate, fate)),
    {
      name: `${kills} kills: those that cut off no work`,
      ours: idleKills,
      baseline: kills,
      unit: 'kills',
      target: MAX_IDLE_SHARE,
    },
  ];
}
