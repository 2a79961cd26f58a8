/** One crash point, played on every platform at once. */
import { randomUUID } from 'node:crypto';
import { expect } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { answerOf, doTasks, freshTasksOf, timesIn, toolRunsIn } from '@dsh-tack/testkit/chats';

export const NO_REPLAY = 'weixin-without-replay';

export const interrupted = (task) => expect.stringContaining(`“task ${task}” was interrupted`);
export const held = (task) => expect.stringContaining(`“task ${task}” was not run`);
export const UNCERTAIN = expect.stringContaining('A reply may not have reached you');

export const statesOf = (items) => items.map(({ state }) => state);

export class Scene {
  fleet;
  host;
  sessionIds = [];
  #stage;
  #script = doTasks;
  /** Each time that the model was given a task to begin. */
  #begun = [];
  #number = 0;
  #trapId;
  #isDown = false;
  /** The tasks of this test, by the names that it gave them. */
  #tasks = [];
  #shownBefore = new Map();

  constructor(stage, fleet) {
    this.#stage = stage;
    this.fleet = fleet;
    this.host = fleet.host;
  }

  /** Every point starts in a conversation that has had one answer. */
  async open() {
    await this.#goOn();
    await this.each(async (bot) =>
      this.sessionIds.push((await this.fleet.ledgerOf(bot)).sessions[0].sessionId),
    );
  }

  /** The model, for the chats of this scene. */
  script(request) {
    this.#begun.push(...freshTasksOf(request));
    return this.#script(request);
  }

  answerWith(script) {
    this.#script = script;
  }

  begin() {
    this.#number += 1;
    this.#tasks = [];
    this.#shownBefore = new Map(this.fleet.bots.map((bot) => [bot, this.fleet.textsOf(bot).length]));
  }

  async clear() {
    for (const { id, unresolved } of await this.fleet.statuses()) {
      const itemIds = unresolved.map((item) => item.id);
      if (itemIds.length > 0) await this.host.call('dsh-channels/discard', { bindingId: id, itemIds });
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
    const subjects = [...this.fleet.bots.map(({ id }) => id), ...this.sessionIds];
    this.#stage.setTrap(subjects, { id: this.#trapId, ...Object.fromEntries(sources) });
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
    const logs = await this.#stage.end(end);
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
    await this.#stage.start();
    await this.trapped(count);
  }

  /** Takes every fault away. */
  mend() {
    this.setTrap();
    this.#script = doTasks;
    this.#isDown = false;
    for (const { rig } of this.fleet.bots) rig.onSend = () => undefined;
  }

  /** Mends, and starts the host if it is down. */
  async revive(chats) {
    const wasDown = this.#isDown;
    this.mend();
    if (wasDown) await this.#stage.start();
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
    const statuses = await this.fleet.statuses();
    await this.each((bot, nameOf) => {
      const names = this.#tasks.map((task) => nameOf(task));
      const { chat, ...counts } = expected(nameOf, bot);
      expect({
        runs: names.map((name) => this.runsOf(name)),
        toolRuns: toolRuns.filter((name) => names.includes(name)).length,
        chat: this.textsOf(bot),
        unresolved: statesOf(statuses.find(({ id }) => id === bot.id).unresolved).toSorted(),
      }).toEqual({ toolRuns: 0, unresolved: [], ...counts, chat: [...chat, answerOf(nameOf('next'))] });
    });
  }

  async #goOn() {
    await this.each(({ rig }, nameOf) => rig.write({ text: `task ${nameOf('next')}` }));
    await this.fleet.settle();
  }

  runsOf(name) {
    return timesIn(this.#begun, name);
  }
}

export const answered = (nameOf) => ({ runs: [1], chat: [answerOf(nameOf())] });

export const cutOff = (nameOf) => ({ runs: [1], chat: [interrupted(nameOf())], unresolved: ['interrupted'] });
