/** One life of the host: chats write, sends go wrong, and it is killed after a random number of steps. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { SendFault } from '@dsh-tack/stand-ins/chat-rig';
import { doTasks, type Bot, type Fleet } from '@dsh-tack/testkit/chats';
import { pick, randomOf } from '../../../random.ts';

export interface Input {
  readonly bot: Bot;
  readonly name: string;
}

export const CHATS = [0, 1];

const KINDS = ['short', 'short', 'long', 'tool'];
const TASKS_IN_LIFE = 8;
const MAX_GAP_MS = 60;

/** A slow answer lets the chat's next task find a turn under way. */
const SLOW_ANSWER_SHARE = 0.3;
const SLOW_ANSWER_MS = 400;

const FAULTS: readonly SendFault[] = ['hang', 'then-hang', 'then-cut', 'rate-limit', 'server-error'];
const FAULT_SHARE = 0.1;

/** In the others, the chats write at once, so the kill can come during recovery or catch-up. */
const CONNECTED_SHARE = 0.7;

/** A step is a model request or a send. Counting steps, and not time, finds the same moments on a slow machine. */
const MAX_STEPS = 30;
const MAX_DELAY_MS = 15;
/** Ends a life whose work runs out before its steps do. */
const SILENCE_MS = 1000;

export async function liveAndDie(fleet: Fleet, life: number, seed: number): Promise<Input[]> {
  const { host, bots } = fleet;
  const random = randomOf(`${seed} ${life}`);
  if (random() < CONNECTED_SHARE) await fleet.everyStatus(({ state }) => state === 'running');

  const due = Promise.withResolvers<undefined>();
  const silence = setTimeout(() => due.resolve(undefined), SILENCE_MS);
  let stepsLeft = random() * MAX_STEPS;
  const step = (): void => {
    silence.refresh();
    if ((stepsLeft -= 1) < 0) due.resolve(undefined);
  };
  const thought = randomOf(`${seed} ${life} model`);
  host.model.script = async (request) => {
    step();
    if (thought() < SLOW_ANSWER_SHARE) await sleep(SLOW_ANSWER_MS);
    return doTasks(request);
  };
  for (const { id, rig } of bots) {
    const luck = randomOf(`${seed} ${life} ${id}`);
    rig.onSend = () => {
      step();
      return luck() < FAULT_SHARE ? pick(FAULTS, luck) : undefined;
    };
  }

  const delayMs = random() * MAX_DELAY_MS;
  const death = due.promise.then(() => sleep(delayMs)).then(() => host.kill());
  const [inputs] = await Promise.all([writeTasks(bots, life, random), death]);
  clearTimeout(silence);
  host.model.script = doTasks;
  for (const { rig } of bots) rig.onSend = () => undefined;
  return inputs;
}

/** The chats go on writing after the kill. */
async function writeTasks(bots: readonly Bot[], life: number, random: () => number): Promise<Input[]> {
  const inputs: Input[] = [];
  for (let index = 0; index < TASKS_IN_LIFE; index += 1) {
    const bot = bots[index % bots.length] as Bot;
    const name = `${pick(KINDS, random)}-${life}-${index}`;
    bot.rig.write({ text: `task ${name}`, chat: pick(CHATS, random) });
    inputs.push({ bot, name });
    await sleep(random() * MAX_GAP_MS);
  }
  return inputs;
}
