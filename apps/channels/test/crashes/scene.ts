/** One crash, played on every platform at once by a host that all the tests of a file share. */
import { randomUUID } from 'node:crypto';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, beforeEach, expect } from '@jest/globals';
import { startRigWithoutReplay } from '@dsh-tack/stand-ins/weixin';
import { eventually } from '@dsh-tack/testkit';
import {
  answerOf,
  doTasks,
  Fleet,
  freshTasksOf,
  PLATFORMS,
  timesIn,
  toolRunsIn,
} from '@dsh-tack/testkit/chats';

export const NO_REPLAY = 'weixin-without-replay';

const FAULTY_DISK = {
  insert: [{ id: 'faulty-disk', name: new URL('faulty-disk-row.ts', import.meta.url).href }],
};

export const interrupted = (task) => expect.stringContaining(`“task ${task}” was interrupted`);
export const held = (task) => expect.stringContaining(`“task ${task}” was not run`);
export const UNCERTAIN = expect.stringContaining('A reply may not have reached you');

export const statesOf = (items) => items.map(({ state }) => state);

export function useScene(binding = {}) {
  const scene = new Scene();
  const platforms = [...PLATFORMS, { id: NO_REPLAY, startRig: startRigWithoutReplay, isKeyed: false }];
  beforeAll(() => scene.open({ platforms, binding, rows: [FAULTY_DISK] }));
  beforeEach(() => scene.begin());
  afterEach(() => scene.clear());
  return scene;
}

class Scene {
  fleet;
  host;
  #number = 0;
  #trapId;
  #isDown = false;
  /** The tasks of this test, by the names that it gave them. */
  #tasks = [];
  #shownBefore = new Map();

  /** Every test starts in a conversation that has had one answer. */
  async open(options) {
    this.fleet = await Fleet.start(options);
    this.host = this.fleet.host;
    await this.#goOn();
  }

  begin() {
    this.#number += 1;
    this.#tasks = [];
    this.#shownBefore = new Map(this.fleet.bots.map((bot) => [bot, this.fleet.textsOf(bot).length]));
  }

  /** Also after a test that failed half way, so that it takes no other with it. */
  async clear() {
    if (this.#isDown) await this.revive();
    for (const bot of this.fleet.bots) {
      const itemIds = (await this.fleet.statusOf(bot)).unresolved.map(({ id }) => id);
      await this.host.call('dsh-channels/discard', { bindingId: bot.id, itemIds });
    }
  }

  /** Calls `check` for each bot, with a function that gives the full name of one of its tasks. */
  async each(check) {
    for (const bot of this.fleet.bots) {
      try {
        await check(bot, (task = 'one') => `${task}-${this.#number}-${bot.id}`);
      } catch (error) {
        error.message = `On ${bot.id}: ${error.message}`;
        throw error;
      }
    }
  }

  until(check) {
    return eventually(() => this.each(check));
  }

  write(task = 'one', more = {}) {
    this.#tasks.push(task);
    return this.each(({ rig }, nameOf) => rig.write({ text: `task ${nameOf(task)}`, ...more }));
  }

  /**
   * Each member is a function that runs inside the host. `hangBefore`, `hangAfter` and `fail` pick a write by the
   * ledger that it holds, the one before it and their key. `hangLog` picks an append to a session log by its events.
   */
  setTrap(trap = {}) {
    this.#trapId = randomUUID();
    const sources = Object.entries(trap).map(([kind, picks]) => [kind, `(${picks})`]);
    const file = join(this.host.workspace, 'trap.json');
    writeFileSync(`${file}.new`, JSON.stringify({ id: this.#trapId, ...Object.fromEntries(sources) }));
    renameSync(`${file}.new`, file);
  }

  /** Waits until the trap has caught one write for each bot. */
  trapped(count = this.fleet.bots.length) {
    const catches = new RegExp(`Trap ${this.#trapId} caught .+`, 'g');
    return eventually(() => expect(new Set(this.host.output.match(catches)).size).toBe(count));
  }

  modelHas(task = 'one') {
    return this.until((_bot, nameOf) => expect(this.runsOf(nameOf(task))).toBe(1));
  }

  stored(expected) {
    return this.until(async (bot) => expect(await this.fleet.ledgerOf(bot)).toMatchObject(expected));
  }

  /** The messages that have come since the test began. */
  textsOf(bot) {
    return this.fleet.textsOf(bot).slice(this.#shownBefore.get(bot));
  }

  /** Ends the host. `check` gets a bot's ledger, and the types of the logged events from its task on, as they are on disk. */
  async crash(check, end = 'kill') {
    this.#isDown = true;
    await this.host[end]();
    const logs = (await this.host.files()).filter(({ path }) => path.startsWith('sessions/'));
    const lines = logs.map(({ text }) => text.split('\n').slice(0, -1));
    await this.each(async (bot, nameOf) => {
      const eventsFrom = (task = 'one') => {
        const mentions = (line) => line.includes(`"task ${nameOf(task)}"`);
        const log = lines.find((each) => each.some(mentions)) ?? [];
        return log.slice(log.findIndex(mentions)).map((line) => JSON.parse(line).type);
      };
      await check?.({ bot, ...(await this.fleet.ledgerOf(bot)), eventsFrom, logs });
    });
  }

  /** Boots the host into a trap, to crash it again. */
  async bootInto(trap, count) {
    this.setTrap(trap);
    await this.host.start();
    await this.trapped(count);
  }

  /** Takes every fault away, and starts the host if it is down. */
  async revive(chats) {
    this.setTrap();
    this.host.model.script = doTasks;
    for (const { rig } of this.fleet.bots) rig.onSend = () => undefined;
    if (this.#isDown) await this.host.start();
    this.#isDown = false;
    await this.fleet.settle(chats);
  }

  /**
   * `expected` gives, for a bot: how often the model began each task, in the order of writing; how often their
   * tools ran; the chat's new messages; and the states of what is unresolved.
   * The counts are taken after one more task, which would wake whatever was left waiting.
   */
  async endsWith(expected) {
    await this.#goOn();
    const toolRuns = await toolRunsIn(this.host.workspace);
    await this.each(async (bot, nameOf) => {
      const names = this.#tasks.map((task) => nameOf(task));
      const { chat, ...counts } = expected(nameOf, bot);
      expect({
        runs: names.map((name) => this.runsOf(name)),
        toolRuns: toolRuns.filter((name) => names.includes(name)).length,
        chat: this.textsOf(bot),
        unresolved: statesOf((await this.fleet.statusOf(bot)).unresolved).toSorted(),
      }).toEqual({ toolRuns: 0, unresolved: [], ...counts, chat: [...chat, answerOf(nameOf('next'))] });
    });
  }

  async #goOn() {
    await this.each(({ rig }, nameOf) => rig.write({ text: `task ${nameOf('next')}` }));
    await this.fleet.settle();
  }

  runsOf(name) {
    return timesIn(this.host.model.requests.flatMap(freshTasksOf), name);
  }
}

export const answered = (nameOf) => ({ runs: [1], chat: [answerOf(nameOf())] });

export const cutOff = (nameOf) => ({ runs: [1], chat: [interrupted(nameOf())], unresolved: ['interrupted'] });
