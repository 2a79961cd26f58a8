import { createCipheriv, createHash } from 'node:crypto';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { PHONE_USER, WeixinStandIn } from '../../src/weixin/index.ts';

const APP = { 'ilink-app-id': 'bot', 'ilink-app-clientversion': '132105' };
const HEADERS = {
  ...APP,
  'content-type': 'application/json',
  authorizationtype: 'ilink_bot_token',
  'x-wechat-uin': btoa('12345'),
};
let weixin;
let bot;

beforeEach(async () => {
  weixin = await WeixinStandIn.start();
  weixin.holdMs = 20;
  bot = weixin.addBot();
});
afterEach(() => weixin.server.close());

const post = (endpoint, body, headers = {}) =>
  fetch(`${weixin.url}/ilink/bot/${endpoint}`, {
    method: 'POST',
    headers: { ...HEADERS, authorization: `Bearer ${bot.token}`, ...headers },
    body: JSON.stringify(body),
  });
const signed = (body) => ({ ...body, base_info: { channel_version: '2.4.9', bot_agent: 'Test/1' } });
const call = async (endpoint, body, headers) => (await post(endpoint, signed(body), headers)).json();
const poll = (cursor = '') => call('getupdates', { get_updates_buf: cursor });
const send = (contextToken, text = 'hi') =>
  call('sendmessage', {
    msg: {
      from_user_id: '',
      to_user_id: PHONE_USER,
      client_id: 'same',
      message_type: 2,
      message_state: 2,
      item_list: [{ type: 1, text_item: { text } }],
      context_token: contextToken,
    },
  });

test.each([true, false])('an old cursor brings its messages again: %s', async (replays) => {
  bot.updates.replays = replays;
  bot.write({ from: PHONE_USER, text: 'one' });
  const { msgs, get_updates_buf: cursor } = await poll();
  expect(msgs).toHaveLength(1);
  expect((await poll()).msgs).toHaveLength(replays ? 1 : 0);
  expect(await poll(cursor)).toMatchObject({ msgs: [], get_updates_buf: '' });
});

test('ids are bare numbers that differ only in their last digit', async () => {
  bot.write({ from: PHONE_USER, text: 'one' });
  bot.write({ from: PHONE_USER, text: 'two' });
  const wire = await (await post('getupdates', signed({ get_updates_buf: '' }))).text();
  expect(wire.match(/(?<="message_id":)\d+/g)).toEqual(['7400000000000000001', '7400000000000000002']);
});

test('a context token takes ten sends, repeats included, and none a day later', async () => {
  const { contextToken } = bot.write({ from: PHONE_USER, text: 'one' });
  for (let count = 0; count < 10; count += 1) await send(contextToken);
  expect((await send(contextToken)).ret).toBe(-2);
  const next = bot.write({ from: PHONE_USER, text: 'two' });
  bot.letADayPass();
  expect((await send(next.contextToken)).ret).toBe(-2);
  expect(bot.sent).toHaveLength(10);
});

test('a stale token gets -14, and a malformed call is a violation', async () => {
  expect(await call('msg/notifystart', {}, { authorization: 'Bearer old' })).toMatchObject({ errcode: -14 });
  expect(weixin.violations).toEqual([]);
  await call('msg/notifystart', {}, { 'x-wechat-uin': btoa('uin') });
  await call('getme', {});
  await poll('made-up');
  await send('any', 'x'.repeat(4001));
  expect(weixin.violations).toHaveLength(4);
});

test.each([
  [{}, 200],
  [{ rawsize: 4 }, 400],
  [{ filesize: 5 }, 400],
  [{ rawfilemd5: '0'.repeat(32) }, 400],
])('an upload announced with %j gets %i', async (change, status) => {
  const hex = 'ab'.repeat(16);
  const { upload_param: parameter } = await call('getuploadurl', {
    filekey: hex,
    media_type: 3,
    to_user_id: PHONE_USER,
    rawsize: 5,
    rawfilemd5: createHash('md5').update('hello').digest('hex'),
    filesize: 16,
    no_need_thumb: true,
    aeskey: hex,
    ...change,
  });
  const cipher = createCipheriv('aes-128-ecb', Buffer.from(hex, 'hex'), null);
  const query = new URLSearchParams({ encrypted_query_param: parameter, filekey: hex });
  const reply = await fetch(`${weixin.cdnUrl}/upload?${query}`, {
    method: 'POST',
    headers: { 'content-type': 'application/octet-stream' },
    body: Buffer.concat([cipher.update('hello'), cipher.final()]),
  });
  expect(reply.status).toBe(status);
});

test('a login tells nothing until the digits on the phone have been sent', async () => {
  const { qrcode } = await (await post('get_bot_qrcode?bot_type=3', { local_token_list: [] })).json();
  const status = async (more = '') =>
    (
      await fetch(`${weixin.url}/ilink/bot/get_qrcode_status?qrcode=${qrcode}${more}`, { headers: APP })
    ).json();
  expect(await status()).toEqual({ status: 'wait' });
  weixin.phone.scan({ digits: '42' });
  const { token } = weixin.phone.confirm();
  expect(await status('&verify_code=41')).toEqual({ status: 'need_verifycode' });
  expect(await status('&verify_code=42')).toMatchObject({ status: 'confirmed', bot_token: token });
});
