import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { Refusal } from '@dsh-tack/stand-ins/telegram';
import { telegram as platform } from '../../../src/platforms/telegram/telegram.ts';
import { plain, styled } from '../../../src/rendering/rich-text.ts';
import { failNext, OWNER } from '../../channel.ts';
import { connect, DIRECT, GROUP, signal } from './connect.ts';

const RATE_LIMIT = new Refusal(429, 'Too Many Requests: retry after 7', { retry_after: 7 });
const message = (content, more = {}) => ({ key: 'k', content, ...more });

test('the account links to a chat that sends the pairing code', async () => {
  const { account } = (await connect()).connection;
  expect([account.id, account.name, account.link('AB-12')]).toEqual([
    '7000000001',
    '@our_bot',
    'https://t.me/our_bot?start=AB-12',
  ]);
});

test('ids and cursors are whole numbers', () => {
  expect([' 42 ', '@name', '-100', '4.2'].map(platform.userIdOf)).toEqual([
    '42',
    undefined,
    undefined,
    undefined,
  ]);
  expect(['1001', '-1'].map(platform.cursorOf)).toEqual([{ offset: '1001' }, undefined]);
});

test('a start cursor outlasts a failed poll, and is then given up', async () => {
  const { telegram, bot, receive } = await connect();
  for (const text of ['old', 'new']) bot.write({ from: OWNER, text });
  failNext(telegram, 'getUpdates', RATE_LIMIT);
  await expect(receive({ offset: '1001' })).rejects.toMatchObject({
    problem: { code: 'rate-limited' },
    retryAfterMs: 7000,
  });
  expect(await receive({ offset: '1001' })).toEqual({
    messages: [expect.objectContaining({ text: 'new' })],
    taps: [],
    cursor: {},
  });
  await receive();
  bot.updates.nextId = 5;
  bot.write({ from: OWNER, text: 'lower' });
  expect((await receive()).messages).toMatchObject([{ text: 'lower' }]);
});

test.each([
  [RATE_LIMIT, { outcome: 'unsent', retryAfterMs: 7000 }, 0],
  [new Refusal(401, 'Unauthorized'), { outcome: 'unsent' }, 0],
  [new Refusal(403, 'Forbidden: bot was blocked by the user'), { outcome: 'failed' }, 0],
  [new Refusal(502, 'Bad Gateway'), { outcome: 'uncertain' }, 0],
  ['then-cut', { outcome: 'uncertain' }, 1],
])('a send that meets %s is tried once', async (fault, result, shown) => {
  const { telegram, bot, connection } = await connect();
  failNext(telegram, 'sendMessage', fault);
  expect(await connection.send(DIRECT, message(plain('hi')), signal)).toMatchObject(result);
  expect(bot.sent).toHaveLength(shown);
});

test('refused formatting is dropped, with no address lost and nobody pinged', async () => {
  const { bot, connection } = await connect();
  await connection.send(GROUP, message(styled('link', plain('@someone'), 'nowhere')), signal);
  expect([bot.sent, bot.pinged]).toMatchObject([
    [{ text: '@someone\nnowhere', entities: [{ type: 'code' }] }],
    [],
  ]);
});

test('a mention reads the same and pings nobody; addresses are left whole', async () => {
  const { bot, connection } = await connect();
  const [content] = await connection.layOut('**@alice**, @types/node, a@b.io, `@code`, https://a.io/@bob');
  await connection.send(GROUP, message(content), signal);
  const [{ text, entities }] = bot.sent;
  expect(text).toBe('@alice, @types/node, a@b.io, @code, https://a.io/@bob');
  expect(
    entities.map(({ type, offset, length }) => `${type} ${text.slice(offset, offset + length)}`),
  ).toEqual(['bold @alice', 'code @alice', 'code @types/node', 'code @code']);
  expect(bot.pinged).toEqual([]);
});

test('no answer pings anyone, however many mentions it holds', async () => {
  const { bot, connection } = await connect();
  const unit = fc.constantFrom(
    ...'@name @ x ** ` [ ](https://a.io) > / 中 https://a.io/ http://localhost/'.split(' '),
    ' ',
    '\n',
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit, maxLength: 30, size: 'max' }), async (markdown) => {
      for (const content of await connection.layOut(markdown)) {
        expect(await connection.send(GROUP, message(content), signal)).toMatchObject({ outcome: 'sent' });
      }
      expect(bot.pinged.splice(0)).toEqual([]);
    }),
    { examples: [['@name '.repeat(900)]] },
  );
});

test("a message to a channel's direct messages is answered in its sender's topic", async () => {
  const { bot, connection, read, methods } = await connect();
  bot.chats.channelInboxes.add(-300);
  const { chat } = await read({}, { text: 'hi', chatId: -300, topic: 77 });
  await connection.showTyping(chat, signal);
  expect(await connection.send(chat, message(plain('hello')), signal)).toMatchObject({ outcome: 'sent' });
  expect([bot.sent, methods()]).toMatchObject([[{ chatId: -300, topic: 77 }], ['getUpdates', 'sendMessage']]);
});

test('a reply follows its group to a supergroup, and an edit does not', async () => {
  const { bot, connection } = await connect();
  bot.chats.open(-200);
  bot.chats.upgraded.set(-100, -200);
  const { messageId } = await connection.send(GROUP, message(plain('hi')), signal);
  await expect(connection.buttons.retire(GROUP, messageId, plain('edited'), signal)).rejects.toThrow(
    'upgraded',
  );
  expect(bot.sent).toMatchObject([{ chatId: -200, text: 'hi' }]);
});

test('a button is tapped in its topic, acknowledged and retired', async () => {
  const { bot, connection, receive } = await connect();
  await receive();
  const topic = { ...GROUP, thread: '12' };
  const buttons = [
    { label: 'Allow', data: 'y'.repeat(64) },
    { label: 'Deny', data: 'n' },
  ];
  const { messageId } = await connection.send(topic, message(plain('Run it?'), { buttons }), signal);
  const answer = bot.tap('Allow', OWNER, -100);
  const { taps } = await receive();
  expect(taps).toMatchObject([{ chat: topic, senderId: String(OWNER), data: buttons[0].data }]);
  await taps[0].acknowledge('x'.repeat(300), signal);
  expect(await answer).toHaveLength(200);

  await connection.buttons.retire(topic, messageId, plain('Allowed'), signal);
  await connection.buttons.retire(topic, messageId, plain('Allowed'), signal);
  expect(bot.sent).toMatchObject([{ text: 'Allowed', buttons: [] }]);
});

test("previews in a group's topics share one pace, which leaves room for replies", async () => {
  const { bot, connection } = await connect();
  const show = (to) => connection.previews.show(to, plain('so far'), { draftId: 1 }, signal);
  const [first, second] = await Promise.allSettled([show(GROUP), show({ ...GROUP, thread: '12' })]);
  expect(second.reason.retryAfterMs).toBeGreaterThan(3000);
  expect(bot.sent).toMatchObject([{ isSilent: true }]);

  await connection.previews.remove(GROUP, first.value, signal);
  await connection.previews.remove(GROUP, first.value, signal);
  expect(bot.sent).toEqual([]);
});

test('a batch that is too large for one reply is fetched in smaller ones', async () => {
  const { bot, telegram, receive } = await connect();
  // With its escapes, a rich message of the greatest length has this many bytes.
  for (let count = 0; count < 100; count += 1) bot.write({ from: OWNER, text: 'x'.repeat(6 * 32_768) });
  await expect(receive()).rejects.toThrow();
  for (let count = 0; count < 10; count += 1) expect((await receive()).messages).toHaveLength(10);
  await receive();
  await receive();
  expect(telegram.calls.at(-1).parameters.limit).toBe(100);
});
