import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { afterEach, expect, test } from '@jest/globals';
import { TelegramStandIn } from '../../src/telegram/index.ts';

const SCHEMA = fileURLToPath(new URL('../../../../../shared/data/telegram/api.json', import.meta.url));
let telegram;

afterEach(() => telegram.server.close());

async function start(schemaFile) {
  telegram = await TelegramStandIn.start(schemaFile);
  const bot = telegram.addBot({ firstUpdateId: 10 });
  bot.write({ from: 1, text: 'first' });
  const call = async (method, parameters = {}, token = bot.token) => {
    const request = { method: 'POST', body: JSON.stringify(parameters) };
    return (await fetch(`${telegram.server.url}/bot${token}/${method}`, request)).json();
  };
  return { bot, call };
}

test('an update is offered until a higher offset confirms it', async () => {
  const { bot, call } = await start();
  bot.write({ from: 1, text: 'second' });
  const idsFrom = async (offset) =>
    (await call('getUpdates', { offset })).result.map(({ update_id }) => update_id);
  expect([await idsFrom(), await idsFrom(), await idsFrom(11), await idsFrom()]).toEqual([
    [10, 11],
    [10, 11],
    [11],
    [11],
  ]);
});

test('a long poll waits for a message, and a second poller ends the first', async () => {
  const { bot, call } = await start();
  const polls = [1, 2].map(() => call('getUpdates', { offset: 11, timeout: 30 }));
  expect(await Promise.race(polls)).toMatchObject({ error_code: 409 });
  bot.write({ from: 1, text: 'second' });
  expect((await Promise.all(polls)).find(({ ok }) => ok).result).toMatchObject([
    { message: { text: 'second' } },
  ]);
});

test.each([
  ['chat not found', { chat_id: 2 }],
  ['thread not found', { message_thread_id: 3 }],
  ['text is empty', { text: ' \n' }],
  ['too long', { text: '😀'.repeat(2049) }],
  ['UTF-8', { text: '\ud83d' }],
  ['after the end', { entities: [{ type: 'bold', offset: 1, length: 2 }] }],
  ['middle of a UTF-16 symbol', { text: '😀', entities: [{ type: 'bold', offset: 0, length: 1 }] }],
  ['Wrong HTTP URL', { entities: [{ type: 'text_link', offset: 0, length: 1, url: 'a.ts' }] }],
])('a send is refused: %s', async (reason, parameters) => {
  const { bot, call } = await start();
  const reply = await call('sendMessage', { chat_id: 1, text: 'hi', ...parameters });
  expect(reply).toMatchObject({ ok: false, error_code: 400, description: expect.stringContaining(reason) });
  expect(bot.sent).toEqual([]);
});

test('a revoked token and an unknown method are refused', async () => {
  const { bot, call } = await start();
  const old = bot.token;
  bot.revokeToken();
  expect([await call('getMe', {}, old), await call('sendPigeon')]).toMatchObject([
    { error_code: 401 },
    { error_code: 404 },
  ]);
});

test('a send whose answer is cut has happened, and a repeat shows twice', async () => {
  const { bot, call } = await start();
  telegram.fault = () => 'then-cut';
  for (let sends = 1; sends <= 2; sends += 1) {
    await expect(call('sendMessage', { chat_id: 1, text: 'hi' })).rejects.toThrow();
    expect(bot.sent).toHaveLength(sends);
  }
});

(existsSync(SCHEMA) ? test : test.skip)(
  "calls and results are checked against the API's schema",
  async () => {
    const { bot, call } = await start(SCHEMA);
    await call('sendMessage', { chat_id: 1, text: 'hi' });
    expect(telegram.violations).toEqual([]);

    await call('sendMessage', {
      chat_id: 1.5,
      entities: [{ type: 'bold', offset: 0, length: 1, colour: 'red' }],
    });
    bot.write({ from: 1, fields: { photo: 'one' } });
    await call('getUpdates');
    expect(telegram.violations).toEqual([
      'sendMessage.chat_id is not Integer',
      'sendMessage.text is missing',
      'sendMessage.entities[0].colour is unknown',
      'getUpdates()[1].message.photo is not a list',
    ]);
  },
);

const keyboard = (callback_data) => ({ inline_keyboard: [[{ text: 'Go', callback_data }]] });

test.each([
  ['BUTTON_DATA_INVALID', 'sendMessage', { text: 'a', reply_markup: keyboard('中'.repeat(22)) }],
  ['not modified', 'editMessageText', { message_id: 2, text: 'hi' }],
  ["can't be edited", 'editMessageText', { message_id: 1, text: 'a' }],
  ['to delete not found', 'deleteMessage', { message_id: 9 }],
  ['RANDOM_ID_INVALID', 'sendMessageDraft', { draft_id: 0, text: 'a' }],
  ['PEER_INVALID', 'sendMessageDraft', { chat_id: -1, draft_id: 1, text: 'a' }],
  ['query ID is invalid', 'answerCallbackQuery', { callback_query_id: '1' }],
  ['invalid file_id', 'getFile', { file_id: 'a' }],
])('a call is refused: %s', async (reason, method, parameters) => {
  const { bot, call } = await start();
  bot.chats.open(-1);
  await call('sendMessage', { chat_id: 1, text: 'hi' });
  expect((await call(method, { chat_id: 1, ...parameters })).description).toContain(reason);
});

test('a tap reaches only a bot that asks for taps', async () => {
  const { bot, call } = await start();
  await call('sendMessage', { chat_id: 1, text: 'hi', reply_markup: keyboard('go') });
  await call('getUpdates', { offset: 11, allowed_updates: ['message'] });
  void bot.tap('Go', 1);
  expect((await call('getUpdates', { allowed_updates: ['callback_query'] })).result).toEqual([]);
  void bot.tap('Go', 1);
  expect((await call('getUpdates')).result).toMatchObject([{ callback_query: { data: 'go' } }]);
});

test('a mention in a group pings, unless it is code', async () => {
  const { bot, call } = await start();
  bot.chats.open(-1);
  await call('sendMessage', {
    chat_id: -1,
    text: '@one @two',
    entities: [{ type: 'code', offset: 0, length: 4 }],
  });
  expect(bot.pinged).toEqual(['two']);
});

test.each([
  ['Document', 3, undefined],
  ['Document', 0, 'non-empty'],
  ['Document', 50 * 2 ** 20 + 1, 'Too Large'],
  ['Photo', 3, 'IMAGE_PROCESS_FAILED'],
  ['Photo', 10 * 2 ** 20 + 1, 'too big for a photo'],
])('a standard form with a %s of %d bytes', async (kind, size, refusal) => {
  const { bot } = await start();
  const body = new FormData();
  body.set('chat_id', '1');
  body.set(kind.toLowerCase(), new Blob([Buffer.alloc(size)]), 'a b.bin');
  const reply = await fetch(`${telegram.server.url}/bot${bot.token}/send${kind}`, { method: 'POST', body });
  expect((await reply.json()).description).toEqual(refusal && expect.stringContaining(refusal));
  expect(bot.sent).toMatchObject(refusal ? [] : [{ file: { name: 'a b.bin', data: Buffer.alloc(size) } }]);
});
