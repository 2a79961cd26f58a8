import { expect, test } from '@jest/globals';
import { Refusal } from '@dsh-tack/stand-ins/telegram';
import { eventually } from '@dsh-tack/testkit';
import { failNext, OWNER, startChannel } from '../channel.ts';
import { shareHost, turnOff } from '../shared-host.ts';

shareHost();

test('H5: emoji do not break a long reply', async () => {
  const reply = `a${'😀'.repeat(6000)}`;
  const { ask } = await startChannel({ script: () => reply });
  const parts = await ask('task emoji');
  expect(parts).toHaveLength(3);
  expect(parts.join('')).toBe(reply);
});

test('a long reply that is stopped half way goes on from its file, which then goes', async () => {
  const reply = Array.from({ length: 6 }, (_, part) => `${part}`.repeat(4096)).join('');
  const { host, telegram, rows, write, hears, texts, quiet } = await startChannel({ script: () => reply });
  const stored = async () => (await host.files()).filter(({ path }) => /^(?:channels|storages)\//.test(path));
  telegram.fault = ({ method }) =>
    method === 'sendMessage' && texts().length === 2 ? new Refusal(429, 'Too Many Requests') : undefined;
  write('task long');
  await hears('0'.repeat(4096), '1'.repeat(4096));
  await turnOff(host);
  expect((await stored()).filter(({ text }) => text.includes('5'.repeat(4096)))).toMatchObject([
    { path: expect.stringContaining('channels/replies/') },
  ]);

  telegram.fault = () => undefined;
  await host.setRows(rows(host.workspace));
  await quiet();
  expect(texts().join('')).toBe(reply);
  expect(JSON.stringify(await stored())).not.toContain('5'.repeat(4096));
});

test('H8: a reply that never left waits out an outage and a restart, and arrives once', async () => {
  const model = Promise.withResolvers();
  const { host, telegram, write, set, modelCalls, reaches, quiet, texts, status } = await startChannel({
    script: () => model.promise,
  });
  write('task outage');
  await modelCalls(1);
  await telegram.server.close();
  await reaches({ problem: { code: 'reconnecting' } });
  // Each attempt is a write of `sending` and one of `pending`.
  await host.evaluate(
    (ctx) => void ctx.on('domain/changed', () => void (globalThis.writes = (globalThis.writes ?? 0) + 1)),
  );
  model.resolve('The answer');
  await eventually(async () => expect(await host.evaluate(() => globalThis.writes)).toBeGreaterThan(5));

  await set('enabled', false);
  await reaches({ state: 'stopped' });
  await host.restart();
  await set('enabled', true);
  await reaches({ problem: { code: 'reconnecting' }, waitingToSend: 1, botName: '@our_bot' });
  await telegram.server.reopen();
  await quiet();
  expect(texts()).toEqual(['The answer']);
  expect((await status()).unresolved).toEqual([]);
});

test('each answer to a send leads to one message at most, and to a record if it may be missing', async () => {
  const { host, telegram, bot, ask, status } = await startChannel({ script: () => '**Hello**' });
  const uncertain = expect.stringContaining('may not have reached you');
  const sendTimes = [];
  telegram.fault = ({ method }) => {
    if (method !== 'sendMessage' || sendTimes.push(performance.now()) > 1) return undefined;
    return new Refusal(429, 'Too Many Requests: retry after 1', { retry_after: 1 });
  };
  expect(await ask('task limited')).toEqual(['Hello']);
  expect(sendTimes[1] - sendTimes[0]).toBeGreaterThan(950);

  failNext(telegram, 'sendMessage', new Refusal(400, "Bad Request: can't parse entities"));
  expect(await ask('task formatted')).toEqual(['Hello']);
  expect(bot.sent.at(-1).entities).toEqual([]);

  failNext(telegram, 'sendMessage', 'then-cut');
  expect(await ask('task cut')).toEqual(['Hello', uncertain]);
  failNext(telegram, 'sendMessage', new Refusal(502, 'Bad Gateway'));
  expect(await ask('task gateway')).toEqual([uncertain]);

  bot.blockedBy.add(OWNER);
  expect(await ask('task blocked')).toEqual([]);
  expect((await status()).unresolved).toMatchObject([
    { state: 'failed', reason: 'Forbidden: bot was blocked by the user' },
    { state: 'uncertain', reason: 'Bad Gateway' },
    { state: 'uncertain', excerpt: 'Hello' },
  ]);
  expect(host.model.requests).toHaveLength(5);
});

const STOPS = {
  'stopping the binding': [({ set }) => set('enabled', false), ({ set }) => set('enabled', true)],
  'turning the plugin off': [
    ({ host }) => host.setRows([{ id: 'dsh-channels', disabled: true }]),
    ({ host, rows }) => host.setRows(rows(host.workspace)),
  ],
  'quitting DSH': [({ host }) => host.stop(), ({ host }) => host.start()],
};

test.each(Object.keys(STOPS))(
  'a send that hangs delays no other chat, and %s lets it finish',
  async (way) => {
    const channel = await startChannel();
    const { host, telegram, bot, write, hears, quiet, status, texts } = channel;
    const [stop, start] = STOPS[way];
    const release = Promise.withResolvers();
    failNext(telegram, 'sendMessage', release.promise);
    write('task slow', { chatId: -1 });
    await eventually(() => expect(telegram.calls.map(({ method }) => method)).toContain('sendMessage'));
    write('task fast');
    await hears('Done: task fast');

    await eventually(() => expect(bot.updates.isAwaited).toBe(true));
    const stopping = stop(channel);
    await eventually(() => expect(bot.updates.isAwaited).toBe(false));
    release.resolve();
    await stopping;

    await start(channel);
    await quiet();
    expect([texts(), (await status()).unresolved]).toEqual([['Done: task fast', 'Done: task slow'], []]);
    expect((await host.files()).filter(({ path }) => path.startsWith('channels/'))).toEqual([]);
  },
);
