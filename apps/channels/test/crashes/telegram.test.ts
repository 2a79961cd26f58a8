/** The crashes that need more of Telegram than all platforms share: its offsets, topics and groups. */
import { beforeAll, expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { echo, halfAnAnswer, startChannel, taskOf } from '../channel.ts';

const FORUM = -1001234567890;

let channel;
beforeAll(async () => {
  channel = await startChannel();
});

const runsOf = (task) => channel.host.model.requests.filter((request) => taskOf(request) === task).length;

async function revive() {
  const { host, telegram, quiet } = channel;
  await host.kill();
  telegram.fault = () => undefined;
  host.model.script = echo;
  await host.start();
  await quiet();
}

test('H1: a restart does not answer old messages again', async () => {
  const { host, telegram, bot, write, ask, texts, reaches } = channel;
  const tasks = ['task 1', 'task 2', 'task 3', 'task 4'];
  const before = texts().length;
  await ask('task 1');
  await ask('task 2');
  telegram.fault = ({ parameters }) => (parameters.offset === undefined ? undefined : 'hang');
  write('task 3');
  await eventually(() => expect(texts()).toContain('Done: task 3'));
  await reaches({ waitingToSend: 0 });
  await host.kill();
  expect(bot.updates.unconfirmed).toHaveLength(1);

  await revive();
  await ask('task 4');
  expect(texts().slice(before)).toEqual(tasks.map((task) => `Done: ${task}`));
  expect(tasks.map(runsOf)).toEqual([1, 1, 1, 1]);
});

test('H2: a restart does not swallow a finished answer, and it arrives in its topic', async () => {
  const { host, bot, write } = channel;
  const before = bot.sent.length;
  const model = Promise.withResolvers();
  host.model.script = () => model.promise;
  write('task forum', { chatId: FORUM, topic: 12 });
  await eventually(() => expect([runsOf('task forum'), bot.updates.unconfirmed]).toEqual([1, []]));
  await host.evaluate(
    (ctx) =>
      void ctx.on(
        'domain/changed',
        ({ domain }) => domain === 'dsh_channels' && process.kill(process.pid, 'SIGKILL'),
      ),
  );
  model.resolve('The answer');
  await eventually(() => expect(fetch(host.url)).rejects.toThrow());
  expect(bot.sent).toHaveLength(before);

  await revive();
  expect(bot.sent.slice(before)).toMatchObject([{ chatId: FORUM, topic: 12, text: 'The answer' }]);
  expect(runsOf('task forum')).toBe(1);
});

test.each(['kill', 'stop'])('11. model streaming, preview visible in a group, with a %s', async (end) => {
  const { host, write, texts } = channel;
  const before = texts().length;
  host.model.script = halfAnAnswer;
  write(`task ${end}`, { chatId: FORUM, topic: 12 });
  await eventually(() => expect(texts().slice(before)).toEqual([expect.stringContaining('Half an answer')]));
  await eventually(async () => {
    const { text } = (await host.files()).find(({ path }) => path.endsWith('dsh_channels.json'));
    expect(text).toContain('"messageId"');
  });
  await host[end]();

  await revive();
  await eventually(() =>
    expect(texts().slice(before)).toEqual([expect.stringContaining(`“task ${end}” was interrupted`)]),
  );
  expect(runsOf(`task ${end}`)).toBe(1);
});
