/**
 * One host on which several crash points are played at once, each by bots of its own.
 * A boot costs more than a point's own work, so the host ends, or starts, once every point has asked for that.
 */
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, test } from '@jest/globals';
import { startRigWithoutReplay } from '@dsh-tack/stand-ins/weixin';
import { Fleet, PLATFORMS } from '@dsh-tack/testkit/chats';
import { NO_REPLAY, Scene } from './scene.ts';

const FAULTY_DISK = {
  insert: [{ id: 'faulty-disk', name: new URL('faulty-disk-row.ts', import.meta.url).href }],
};
const KINDS = [...PLATFORMS, { id: NO_REPLAY, startRig: startRigWithoutReplay, isKeyed: false }];
const MOST_POINTS_AT_ONCE = 5;

/** The first test of a round waits for all of it. */
const ROUND_TIMEOUT_MS = 240_000;

/** Gives a function that declares a round. Each of its points gets a scene, and is a test of its own. */
export function useStage(binding = {}) {
  const stage = new Stage();
  beforeAll(() => stage.open(MOST_POINTS_AT_ONCE, binding), ROUND_TIMEOUT_MS);
  return (title, points) =>
    describe(title, () => {
      let round;
      test.each(Object.keys(points).map((name, index) => [name, index]))(
        '%s',
        async (_name, index) => {
          round ??= stage.play(Object.values(points));
          throwIfFailed((await round)[index]);
        },
        ROUND_TIMEOUT_MS,
      );
    });
}

/** For points that need no boot, and so gain nothing from company. Gives a function that plays one. */
export function useSoloStage() {
  const stage = new Stage();
  beforeAll(() => stage.open(1));
  return async (point) => throwIfFailed((await stage.play([point]))[0]);
}

function throwIfFailed({ status, reason }) {
  if (status === 'rejected') throw reason;
}

class Stage {
  host;
  #scenes = [];
  #traps = {};
  #playing = 0;
  #meeting;

  async open(scenes, binding) {
    const troupes = Array.from({ length: scenes }, (_, place) =>
      KINDS.map((kind) => ({ ...kind, kind: kind.id, id: `${kind.id}-${place}` })),
    );
    const { host, bots } = await Fleet.start({ platforms: troupes.flat(), binding, rows: [FAULTY_DISK] });
    this.host = host;
    this.#scenes = troupes.map(
      (_, place) =>
        new Scene(this, new Fleet(host, bots.slice(place * KINDS.length, (place + 1) * KINDS.length))),
    );
    // A task's name ends with its bot's id.
    host.model.script = (request) =>
      this.#scenes[/"task [\w-]+-(\d)"/.exec(JSON.stringify(request.body.messages))[1]].script(request);
    for (const scene of this.#scenes) await scene.open();
  }

  async play(points) {
    this.#playing = points.length;
    const outcomes = await Promise.allSettled(
      points.map(async (point, place) => {
        try {
          this.#scenes[place].begin();
          await point(this.#scenes[place]);
        } finally {
          this.#playing -= 1;
          this.#actIfAllAsk();
        }
      }),
    );
    // A point that failed half way must take no later round with it.
    if (outcomes.some(({ status }) => status === 'rejected')) {
      await this.host.kill();
      for (const scene of this.#scenes) scene.mend();
      await this.host.start();
    }
    for (const scene of this.#scenes) await scene.clear();
    return outcomes;
  }

  /** Gives the session logs, as they are on disk afterwards. */
  end(way) {
    return this.#ask(async () => {
      await this.host[way]();
      return (await this.host.files()).filter(({ path }) => path.startsWith('sessions/'));
    });
  }

  start() {
    return this.#ask(() => this.host.start());
  }

  setTrap(subjects, trap) {
    for (const subject of subjects) this.#traps[subject] = trap;
    const file = join(this.host.workspace, 'traps.json');
    writeFileSync(`${file}.new`, JSON.stringify(this.#traps));
    renameSync(`${file}.new`, file);
  }

  /** Ends and starts alternate in every point, so all ask for the same. */
  #ask(action) {
    const meeting = (this.#meeting ??= { action, asking: 0, ...Promise.withResolvers() });
    meeting.asking += 1;
    this.#actIfAllAsk();
    return meeting.promise;
  }

  #actIfAllAsk() {
    const meeting = this.#meeting;
    if (meeting?.asking !== this.#playing) return;
    this.#meeting = undefined;
    meeting.resolve(meeting.action());
  }
}
