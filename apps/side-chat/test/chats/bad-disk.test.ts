import { beforeAll, describe, expect, test } from '@jest/globals';
import { afterTest, eventually } from '@dsh-tack/testkit';
import { agentsReleased, heldText, lines, liveSideAgents, Side, startWithMain } from '../fixtures/side.ts';

const LIST = 'storages/';
const LOG = 'side-chat-';
const NO_SPACE = 'Free some disk space';

let host, main;
beforeAll(async () => {
  ({ host, main } = await startWithMain({ rows: [{ id: 'side-chat', config: { idleMinutes: 0 } }] }));
});

function fill(path: string) {
  const fault = host.breakDisk({ path, effect: 'full' });
  afterTest(fault.mend);
  return fault;
}

/** How many chats are listed, and how many folders hold a log or a part of one. */
async function stored() {
  const folders = (await host.files()).flatMap(({ path }) => /side-chat-[\w-]+/.exec(path) ?? []);
  return [(await host.call('side-chat/list')).length, new Set(folders).size];
}

async function finish(side: Side) {
  await agentsReleased(host);
  expect(await stored()).toEqual([1, 1]);
  await side.call('delete');
}

describe('on a full disk', () => {
  test.each([LIST, LOG])(
    'a first question that cannot be written to %s leaves nothing, and can be sent again',
    async (path) => {
      const side = new Side(host, main.id);
      const id = { questionId: crypto.randomUUID() };
      const fault = fill(path);
      await expect(side.send('One', id)).rejects.toThrow(NO_SPACE);
      await expect(side.send('One', id)).rejects.toThrow(NO_SPACE);
      expect(await stored()).toEqual([0, 0]);
      fault.mend();
      expect(lines(await side.ask('One', id))).toEqual(['> One', '< OK']);
      await finish(side);
    },
  );

  test('a later question is acknowledged if and only if it is in the log', async () => {
    const side = new Side(host, main.id);
    await side.ask('One');
    await agentsReleased(host);
    fill(LIST);
    await side.ask('Two');
    await expect(side.call('configure', { mode: 'ask' })).rejects.toThrow(NO_SPACE);
    expect((await side.settled()).setup.mode).toBe('read-only');
    await agentsReleased(host);

    // The log now ends with the mark of a resume, so the next resume has nothing to write before the question.
    const id = { questionId: crypto.randomUUID() };
    const fault = fill(LOG);
    await expect(side.send('Three', id)).rejects.toThrow(NO_SPACE);
    await expect(side.send('Three', id)).rejects.toThrow(NO_SPACE);
    await side.settled();
    fault.mend();
    await side.ask('Four');
    await agentsReleased(host);
    expect(lines(await side.settled()).slice(2)).toEqual([
      '> Two',
      '< OK',
      '> Three',
      '! failed',
      '> Four',
      '< OK',
    ]);
    await finish(side);
  });

  test('a chat that cannot be written as it wakes takes a question once there is room', async () => {
    const side = new Side(host, main.id);
    await side.ask('One');
    await agentsReleased(host);
    const fault = fill(LOG);
    await expect(side.send('Two')).rejects.toThrow(NO_SPACE);
    await expect(side.send('Two')).rejects.toThrow(NO_SPACE);
    fault.mend();
    await side.ask('Three');
    await agentsReleased(host);
    expect(lines(await side.settled())).toEqual(['> One', '< OK', '> Three', '< OK']);
    await finish(side);
  });

  test('Stop works, and the words so far stay in memory until they can be written', async () => {
    const side = new Side(host, main.id);
    const answer = heldText();
    host.model.script = () => answer;
    await side.send('One');
    answer.say('So far');
    await side.until(({ arriving }) => arriving.text !== '');
    await side.send('Queued');
    const fault = fill(LOG);
    expect(await side.stop()).toMatchObject({ withdrawn: [{ text: 'Queued' }] });
    const attempts = () => host.output.split('Could not save a side chat').length;
    const before = attempts();
    await eventually(() => expect(attempts()).toBeGreaterThan(before + 2));
    expect(await liveSideAgents(host)).toHaveLength(1);

    fault.mend();
    host.model.script = () => 'OK';
    await agentsReleased(host);
    expect(lines(await side.settled())).toEqual(['> One', '< So far', '! stopped']);
    await finish(side);
  });

  test('a chat can be deleted to make room', async () => {
    const side = new Side(host, main.id);
    await side.ask('One');
    await agentsReleased(host);
    fill(LOG);
    await expect(side.send('Two')).rejects.toThrow(NO_SPACE);
    await side.call('delete');
    expect(await stored()).toEqual([0, 0]);
  });
});

test.each([
  ['its record', { path: LIST, containing: 'side_chats' }, []],
  ['its copy of main', { path: '.jsonl.zstd.' }, ['! log-missing']],
])('a kill while a new chat writes %s costs only that question', async (_name, where, shown) => {
  const side = new Side(host, main.id);
  const fault = host.breakDisk({ ...where, effect: 'kill' });
  await expect(side.send('One')).rejects.toThrow();
  await fault.struck();
  await host.start();
  expect(lines(await side.settled())).toEqual(shown);
  expect(lines(await side.ask('Two')).slice(-2)).toEqual(['> Two', '< OK']);
  await finish(side);
});

test('a log that a kill has torn keeps its earlier turns, even if the disk is full at the next start', async () => {
  const side = new Side(host, main.id);
  await side.ask('One');
  await agentsReleased(host);
  const kill = host.breakDisk({ path: LOG, effect: 'kill' });
  await expect(side.send('Two')).rejects.toThrow();
  await kill.struck();
  const fault = fill(LOG);
  await host.start();
  expect(lines(await side.settled())).toEqual(['> One', '< OK']);
  await expect(side.send('Three')).rejects.toThrow(NO_SPACE);
  fault.mend();
  expect(lines(await side.ask('Four'))).toEqual(['> One', '< OK', '> Four', '< OK']);
  await finish(side);
});
