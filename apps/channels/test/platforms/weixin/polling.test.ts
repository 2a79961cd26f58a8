import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { weixin } from '../../../src/platforms/weixin/weixin.ts';
import { plain } from '../../../src/rendering/rich-text.ts';
import { callsTo, connect, failNext, OWNER, signal } from './connection.ts';

const textsOf = (messages) => messages.map(({ text }) => text);
const problem = (code, more = {}) => ({ problem: { code }, ...more });

test('nothing is asked before the first receive, which announces the bot and does not wait', async () => {
  const { service, bot, connection, receive } = await connect({ greets: false });
  service.holdMs = 60_000;
  expect(connection.account.id).toBe(bot.id);
  await connection.close();
  expect(service.calls).toEqual([]);
  expect(await receive()).toEqual([]);
  expect(bot.isOnline).toBe(true);
  await connection.close();
  expect(bot.isOnline).toBe(false);
});

test('a refused announcement does not keep messages away', async () => {
  const { service, receive, hear } = await connect({ greets: false });
  failNext(service, 'msg/notifystart', { status: 404, answer: {} });
  await receive();
  expect((await hear({ text: 'one' })).text).toBe('one');
});

test.each([true, false])(
  'each message comes once, and an empty poll keeps the cursor (replay: %s)',
  async (replays) => {
    const { bot, state, receive, hear } = await connect();
    bot.updates.replays = replays;
    const first = await hear({ text: 'one' });
    const { buf } = state.cursor;
    expect(await receive()).toEqual([]);
    const second = await hear({ text: 'two' });
    expect([first.key, second.key]).toEqual(['7400000000000000001', '7400000000000000002']);
    expect(bot.updates.polls).toEqual(['', buf, buf]);
  },
);

test('a start cursor skips what came before it', async () => {
  const { bot, state, hear } = await connect();
  bot.write({ from: OWNER, text: 'old' });
  state.cursor = weixin.cursorOf(bot.updates.head());
  expect((await hear({ text: 'new' })).text).toBe('new');
});

test('a large poll comes in batches of 100, and the cursor moves with the last', async () => {
  const { bot, state, receive } = await connect();
  const written = Array.from({ length: 250 }, (_, index) => String(index));
  for (const text of written) bot.write({ from: OWNER, text });
  const batches = [await receive(), await receive()];
  expect(state.cursor).toEqual({});
  batches.push(await receive());
  expect(batches.map(textsOf)).toEqual([written.slice(0, 100), written.slice(100, 200), written.slice(200)]);
  expect(await receive()).toEqual([]);
});

test.each([
  [{ answer: { ret: -1, errmsg: 'system busy', get_updates_buf: 'x' } }, problem('failed')],
  [{ answer: { ret: 0, errcode: -3 } }, problem('failed')],
  [{ answer: { ret: -14 } }, problem('bad-token', { retryAfterMs: 3_600_000 })],
  [{ answer: { ret: -1, errcode: -14 } }, problem('bad-token')],
  [{ answer: '<html>' }, problem('reconnecting')],
  [{ answer: { msgs: 'none' } }, problem('reconnecting')],
  ['server-error', problem('reconnecting')],
  ['rate-limit', problem('rate-limited', { retryAfterMs: 1000 })],
  ['then-cut', problem('reconnecting')],
])('a poll that gets %j fails, and loses nothing', async (fault, expected) => {
  const { service, bot, receive } = await connect();
  bot.write({ from: OWNER, text: 'one' });
  failNext(service, 'getupdates', fault);
  await expect(receive()).rejects.toMatchObject(expected);
  expect(textsOf([...(await receive()), ...(await receive())])).toEqual(['one']);
});

test('while polls find the token stale, no other call is made with it', async () => {
  const { service, connection, receive, hear } = await connect();
  const { chat, replyKey } = await hear({ text: 'one' });
  const send = () => connection.send({ ...chat, replyKey }, { key: 'k', content: plain('Hi') }, signal);
  failNext(service, 'getupdates', { answer: { errcode: -14 } });
  await expect(receive()).rejects.toMatchObject(problem('bad-token'));
  expect([(await send()).outcome, callsTo(service, 'sendmessage')]).toEqual(['unsent', []]);
  await receive();
  expect((await send()).outcome).toBe('sent');
});

test('nulls in an answer count as left out', async () => {
  const { service, receive } = await connect();
  failNext(service, 'getupdates', { answer: { ret: 0, errcode: null, errmsg: null, msgs: null } });
  expect(await receive()).toEqual([]);
});

test('polls that keep failing are not made to look healthy by announcements', async () => {
  const { service, receive } = await connect();
  service.fault = ({ endpoint }) => (endpoint === 'getupdates' ? 'server-error' : undefined);
  const outcomes = [];
  for (let round = 0; round < 5; round += 1) outcomes.push(await receive().then(Boolean, () => false));
  expect(outcomes).toEqual([false, true, false, false, false]);
});

test('after an outage, the first answer does not wait for a poll', async () => {
  const { service, receive } = await connect();
  service.holdMs = 60_000;
  await service.server.close();
  await expect(receive()).rejects.toMatchObject(problem('reconnecting'));
  await expect(receive()).rejects.toMatchObject(problem('reconnecting'));
  await service.server.reopen();
  expect(await receive()).toEqual([]);
});

test('an abort ends a held poll with its reason', async () => {
  const { service, receive } = await connect();
  service.holdMs = 60_000;
  const stop = new AbortController();
  const polling = receive(stop.signal);
  await eventually(() => expect(callsTo(service, 'getupdates')).toHaveLength(1));
  stop.abort(new Error('stopped'));
  await expect(polling).rejects.toThrow('stopped');
});

test("a rotated token is used at once, and another bot's is never sent with this cursor", async () => {
  const { service, bot, state, receive, hear } = await connect();
  state.token = bot.rotateToken();
  expect((await hear({ text: 'one' })).text).toBe('one');
  const other = service.addBot();
  state.token = other.token;
  await expect(receive()).rejects.toMatchObject(problem('account-changed'));
  expect(other.updates.polls).toEqual([]);
});

test('a token that names no bot has a stable account that does not give it away', async () => {
  const idOf = async (token, binding) => (await connect({ token, binding })).connection.account.id;
  const id = await idOf('opaque-token-one');
  expect(id).toMatch(/^bot-[0-9a-f]{12}$/);
  expect(await idOf('opaque-token-one')).toBe(id);
  expect(await idOf('opaque-token-two')).not.toBe(id);
  expect(await idOf('opaque-token-two', { accountId: 'ab@im.bot' })).toBe('ab@im.bot');
  await expect(idOf('two\nlines')).rejects.toMatchObject(problem('bad-token'));
});

test("an owner is a user's iLink id, in its own case", () => {
  expect(weixin.userIdOf(` ${OWNER} `)).toBe(OWNER);
  expect(['wxid_abc', '小明', 'ab@im.bot'].filter(weixin.userIdOf)).toEqual([]);
});
