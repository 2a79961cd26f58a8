import { expect, test } from '@jest/globals';
import { eventually, TestSession } from '@dsh-tack/testkit';
import { echo, never, SLOW_ROW, startChannel, taskOf } from '../channel.ts';
import { shareHost } from '../shared-host.ts';

shareHost();

const GROUP = { chatId: -100200 };

test('a message during a turn joins it, and each answer is delivered once', async () => {
  const first = Promise.withResolvers();
  const { host, bot, write, modelCalls, quiet, texts, sessionIds } = await startChannel({
    script: (request) => (taskOf(request) === 'task one' ? first.promise : echo(request)),
  });
  write('task one');
  await modelCalls(1);
  write('task two');
  await eventually(() => expect(bot.updates.unconfirmed).toEqual([]));
  first.resolve('Done: task one');
  await quiet();

  expect(texts()).toEqual(['Done: task one', 'Done: task two']);
  const events = await new TestSession(host, (await sessionIds())[0]).events();
  expect(events.filter(({ type }) => type === 'turn/start')).toHaveLength(1);
});

test('a turn typed in the web page stays there, and a task waits behind it', async () => {
  const web = Promise.withResolvers();
  const { host, bot, write, ask, modelCalls, quiet, texts, sessionIds } = await startChannel({
    script: (request) => (taskOf(request) === 'task web' ? web.promise : echo(request)),
  });
  await ask('task one');
  await new TestSession(host, (await sessionIds())[0]).send('task web');
  await modelCalls(2);
  write('task two');
  await eventually(() => expect(bot.updates.unconfirmed).toEqual([]));
  web.resolve('For the page only');
  await quiet();
  expect(texts()).toEqual(['Done: task one', 'Done: task two']);
});

test('a failed turn is reported, and the message stranded behind it is held', async () => {
  const failure = Promise.withResolvers();
  const { host, bot, write, ask, modelCalls, quiet, texts } = await startChannel({
    script: () => failure.promise,
  });
  write('task one');
  await modelCalls(1);
  write('task stranded');
  await eventually(() => expect(bot.updates.unconfirmed).toEqual([]));
  failure.resolve({ status: 400 });
  await quiet();
  expect(texts()).toEqual([
    expect.stringContaining('The task failed'),
    expect.stringContaining('was not run'),
  ]);

  host.model.script = echo;
  expect(await ask('task next')).toEqual(['Done: task next']);
  expect(JSON.stringify(host.model.requests)).not.toContain('stranded');
});

test("the web page's Stop ends the task in the chat too, even before the model has answered", async () => {
  const { host, write, ask, modelCalls, quiet, texts, sessionIds } = await startChannel({ script: never });
  write('task long');
  await modelCalls(1);
  await host.rpc('session.cancel', { sessionId: (await sessionIds())[0] });
  await quiet();
  expect(texts()).toEqual([expect.stringMatching(/was interrupted|was stopped/)]);

  host.model.script = echo;
  expect(await ask('task next')).toEqual(['Done: task next']);
  await host.restart();
  expect(await ask('task later')).toEqual(['Done: task later']);
});

test('H9: typing is refreshed during a turn, and ends with it however it ends', async () => {
  const { host, telegram, write, quiet, texts } = await startChannel();
  const callsIn = (chatId) =>
    telegram.calls.filter(({ parameters }) => parameters.chat_id === chatId).map(({ method }) => method);
  const typed = (chatId, times) =>
    eventually(() =>
      expect(callsIn(chatId).filter((name) => name === 'sendChatAction').length).toBeGreaterThanOrEqual(
        times,
      ),
    );
  host.model.script = async (request) => {
    if (taskOf(request) === 'task completes') return typed(-1, 1).then(() => 'Done');
    if (taskOf(request) === 'task fails') return typed(-2, 1).then(() => ({ status: 400 }));
    return never();
  };
  write('task completes', { chatId: -1 });
  write('task fails', { chatId: -2 });
  write('task stopped', { chatId: -3 });
  await typed(-3, 1);
  write('/stop', { chatId: -3 });
  await quiet();
  expect(texts()).toHaveLength(3);

  // A fourth chat is the clock: by its refresh, the others would have had theirs.
  write('task clock', { chatId: -4 });
  await typed(-4, 2);
  expect([-1, -2, -3].map((chatId) => callsIn(chatId).at(-1))).toEqual(Array(3).fill('sendMessage'));
});

test("H11: a command with the bot's name is obeyed, and one with another's is not", async () => {
  const { host, bot, write, ask, modelCalls, status } = await startChannel({ script: never });
  write('task long', GROUP);
  await modelCalls(1);
  write('/stop@other_bot', GROUP);
  await eventually(() => expect(bot.updates.unconfirmed).toEqual([]));
  expect(await status()).toMatchObject({ working: 1, waitingToSend: 0 });

  expect(await ask('/stop@Our_Bot', GROUP)).toEqual(['Stopped.']);
  host.model.script = echo;
  expect(await ask('task next', GROUP)).toEqual(['Done: task next']);
  expect(await ask('/stop', GROUP)).toEqual(['Nothing is running.']);
  expect(JSON.stringify(host.model.requests)).not.toContain('/stop');
  expect((await status()).unresolved).toEqual([]);
});

test('commands and topics never mix into a conversation', async () => {
  const { host, bot, ask } = await startChannel();
  const history = () => JSON.stringify(host.model.requests.at(-1).body.messages);
  expect(await ask('/start')).toEqual([expect.stringContaining('Send a task')]);
  expect(host.model.requests).toEqual([]);

  await ask('task one');
  await ask('task topic', { ...GROUP, topic: 7 });
  expect(bot.sent.at(-1)).toMatchObject({ topic: 7, text: 'Done: task topic' });
  expect(history()).not.toContain('task one');

  expect(await ask('/new')).toEqual([expect.stringContaining('new conversation')]);
  await ask('task two');
  expect(history()).not.toContain('task one');
  expect(await ask('/new task three')).toEqual(['Done: task three']);
  expect(history()).not.toContain('task two');
});

test('using a session in the web page while its binding is stopped takes nothing from the chat', async () => {
  const web = Promise.withResolvers();
  const { host, bot, write, ask, set, reaches, sessionIds, modelCalls, quiet, texts } = await startChannel({
    script: (request) => (taskOf(request) === 'task web' ? web.promise : echo(request)),
  });
  await ask('task one');
  const [sessionId] = await sessionIds();
  await set('enabled', false);
  await host.restart();
  await eventually(async () => expect(await sessionIds()).toEqual([sessionId]));
  const session = new TestSession(host, sessionId);
  await session.send('task web');
  await modelCalls(2);
  await session.send('task queued');

  await set('enabled', true);
  write('task held');
  await eventually(() => expect(bot.updates.unconfirmed).toEqual([]));
  await set('pollSeconds', 5);
  await reaches({ unresolved: [{ state: 'held' }] });
  write('task two');
  await eventually(() => expect(bot.updates.unconfirmed).toEqual([]));
  web.resolve('For the page only');
  await quiet();
  expect(texts()).toEqual(['Done: task one', expect.stringContaining('not run'), 'Done: task two']);
  expect(host.model.requests.map(taskOf)).toEqual(['task one', 'task web', 'task queued', 'task two']);
});

test('a web page that asks for the session while DSH boots does not take it from the chat', async () => {
  const { host, ask, rows, sessionIds } = await startChannel();
  await ask('task one');
  const [sessionId] = await sessionIds();
  await host.stop();
  await host.setRows([...rows(host.workspace), SLOW_ROW]);

  // This is what an open page asks for as soon as it has reconnected.
  await Promise.all([host.start(), eventually(() => host.rpc('session.models', { sessionId }))]);
  expect(await ask('task two')).toEqual(['Done: task two']);
  expect(JSON.stringify(host.model.requests.at(-1).body.messages)).toContain('task one');

  await ask('/new');
  await eventually(async () => expect(await sessionIds()).toEqual([]));
  expect((await new TestSession(host, sessionId).ask('task web')).text).toBe('Done: task web');
});

test('a session that the web page has taken over is not adopted, and /new goes on', async () => {
  const { host, ask, rows, sessionIds } = await startChannel();
  await ask('task one');
  const [sessionId] = await sessionIds();
  await host.setRows([{ id: 'dsh-channels', disabled: true }]);
  await eventually(async () => expect(await sessionIds()).toEqual([]));
  await new TestSession(host, sessionId).ask('task web');

  await host.setRows(rows(host.workspace));
  expect(await ask('task two')).toEqual([expect.stringMatching(/not run.*web page.*\/new/)]);
  await ask('/new');
  expect(await ask('task two')).toEqual(['Done: task two']);
});
