import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { echo, never, startChannel, taskOf } from '../channel.ts';

const interrupted = (task) => expect.stringContaining(`“${task}” was interrupted`);
const held = (task) => expect.stringContaining(`“${task}” was not run`);
const uncertain = expect.stringContaining('may not have reached you');

/** Makes the host SIGKILL itself right after one of the plugin's writes, or at one event of a session. */
function arm(host, point) {
  return host.evaluate((ctx, { write, event, flushed }) => {
    const die = () => process.kill(process.pid, 'SIGKILL');
    let writes = 0;
    ctx.on('domain/changed', ({ domain }) => void (domain === 'dsh_channels' && ++writes === write && die()));
    ctx.on('session/event', (session, { type }) => {
      if (type === event)
        void (flushed
          ? Promise.resolve()
              .then(() => ctx.sessions.flush(session))
              .then(die)
          : die());
    });
  }, point);
}

async function reviveAfterDeath(host) {
  await eventually(() => expect(fetch(host.url)).rejects.toThrow());
  await host.kill();
  await host.start();
}

test('after a SIGKILL at each step, a task is answered once or the owner is told, and never runs twice', async () => {
  const { host, write, quiet, texts, status } = await startChannel();
  const answered = (task) => [`Done: ${task}`];
  const cutOff = (task) => [interrupted(task)];
  const steps = [
    ['recorded-in-a-new-session', { write: 1 }, answered],
    ['submitted', { event: 'agent/inbox/spliced' }, answered],
    ['claimed', { event: 'turn/start', flushed: true }, cutOff],
    ['ended-in-memory', { event: 'turn/end' }, cutOff],
    ['ended-on-disk', { event: 'turn/end', flushed: true }, answered],
  ];

  for (const [name, point, expected] of steps) {
    const task = `task ${name}`;
    const before = texts().length;
    await quiet();
    await arm(host, point);
    write(task);
    await reviveAfterDeath(host);
    await quiet();
    expect(texts().slice(before)).toEqual(expected(task));
    expect(host.model.requests.filter((request) => taskOf(request) === task).length).toBeLessThanOrEqual(1);
  }
  expect((await status()).unresolved.map(({ state }) => state)).toEqual(['interrupted', 'interrupted']);
}, 180_000);

test('H1: a restart does not answer old messages again', async () => {
  const { host, telegram, bot, write, ask, hears, quiet, reaches } = await startChannel();
  await ask('task 1');
  await ask('task 2');
  telegram.fault = ({ parameters }) => (parameters.offset === undefined ? undefined : 'hang');
  write('task 3');
  await hears('Done: task 1', 'Done: task 2', 'Done: task 3');
  await reaches({ waitingToSend: 0 });
  await host.kill();
  expect(bot.updates.unconfirmed).toHaveLength(1);

  telegram.fault = () => undefined;
  await host.start();
  await quiet();
  expect(await ask('task 4')).toEqual(['Done: task 4']);
  expect(bot.sent).toHaveLength(4);
  expect(host.model.requests.map(taskOf)).toEqual(['task 1', 'task 2', 'task 3', 'task 4']);
});

test('H2: a restart does not swallow a finished answer, and it arrives in its topic', async () => {
  const model = Promise.withResolvers();
  const { host, bot, write, quiet, modelCalls } = await startChannel({ script: () => model.promise });
  write('task forum', { chatId: -1001234567890, topic: 12 });
  await modelCalls(1);
  await eventually(() => expect(bot.updates.unconfirmed).toEqual([]));
  await arm(host, { write: 1 });
  model.resolve('The answer');
  await eventually(() => expect(fetch(host.url)).rejects.toThrow());
  expect(bot.sent).toEqual([]);

  await reviveAfterDeath(host);
  await quiet();
  expect(bot.sent).toMatchObject([{ chatId: -1001234567890, topic: 12, text: 'The answer' }]);
  expect(host.model.requests).toHaveLength(1);
});

test('a SIGKILL during a send shows no part twice, and the later parts still arrive', async () => {
  const parts = ['a', 'b', 'c'].map((letter) => letter.repeat(4096));
  const { host, telegram, bot, write, quiet, texts, status } = await startChannel({
    script: () => parts.join(''),
  });
  telegram.fault = ({ parameters }) => (parameters.text === parts[1] ? 'then-hang' : undefined);
  write('task long');
  await eventually(() => expect(bot.sent).toHaveLength(2));
  await host.kill();
  await host.start();
  await quiet();
  expect(texts()).toEqual([...parts, uncertain]);

  const { unresolved } = await status();
  expect(unresolved).toMatchObject([{ state: 'uncertain', excerpt: expect.stringMatching(/^b+…$/) }]);
  await host.call('dsh-channels/discard', { bindingId: 'phone', itemIds: [unresolved[0].id] });
  expect((await status()).unresolved).toEqual([]);
});

test.each(['kill', 'stop'])(
  'after a %s, neither the running task nor the waiting one runs unasked',
  async (end) => {
    const { host, bot, write, ask, quiet, texts, modelCalls, status } = await startChannel({ script: never });
    write('task running');
    await modelCalls(1);
    write('task waiting');
    await eventually(() => expect(bot.updates.unconfirmed).toEqual([]));
    await host[end]();

    host.model.script = echo;
    await host.start();
    await quiet();
    expect(texts().toSorted()).toEqual([interrupted('task running'), held('task waiting')]);
    expect((await status()).unresolved.map(({ state }) => state)).toEqual(['held', 'interrupted']);
    expect(await ask('task next')).toEqual(['Done: task next']);
    expect(JSON.stringify(host.model.requests)).not.toContain('task waiting');
    expect(host.model.requests.at(-1).prompt).toMatch(/task running[^]*Do not go on[^]*task next/);
    await ask('task later');
    expect(host.model.requests.at(-1).prompt).not.toContain('Do not go on');
  },
);

test('a task that was recorded, and that Telegram no longer offers, is held', async () => {
  const { host, bot, write, quiet, hears } = await startChannel();
  await arm(host, { write: 1 });
  write('task expired');
  await eventually(() => expect(fetch(host.url)).rejects.toThrow());
  bot.updates.unconfirmed = [];
  await reviveAfterDeath(host);
  await hears(held('task expired'));
  await quiet();
  expect(host.model.requests).toEqual([]);
});

test('while storage fails, nothing is run or confirmed, and then the task is answered once', async () => {
  const { host, bot, write, ask, reaches, quiet, texts } = await startChannel();
  await ask('task before');
  const storages = join(host.home, 'storages');
  await rename(storages, `${storages}.away`);
  await writeFile(storages, '');

  write('task during');
  await reaches({ problem: { code: 'not-saved' } });
  expect(bot.updates.unconfirmed).toHaveLength(1);
  expect(host.model.requests).toHaveLength(1);

  await rm(storages);
  await rename(`${storages}.away`, storages);
  await quiet();
  expect(texts()).toEqual(['Done: task before', 'Done: task during']);
});
