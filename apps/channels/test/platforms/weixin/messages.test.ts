import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { inboundOf } from '../../../src/platforms/weixin/messages.ts';
import { Quotes } from '../../../src/platforms/weixin/quotes.ts';
import { plain } from '../../../src/rendering/rich-text.ts';
import { connect, OWNER, signal } from './connection.ts';

const words = (text, ref) => ({ type: 1, text_item: { text }, ref_msg: ref });
const IMAGE = { type: 2, image_item: { media: { encrypt_query_param: 'p' } } };
const read = (items, fields = {}, quotes = new Quotes()) =>
  inboundOf({ message_id: '1', from_user_id: OWNER, message_type: 1, item_list: items, ...fields }, quotes);

test('every item reaches the agent, a voice message as its transcript', () => {
  const items = [words('look'), IMAGE, { type: 3, voice_item: { text: '修一下' } }];
  expect(read(items, { create_time_ms: 5, context_token: 'key' })).toMatchObject({
    text: 'look\n修一下',
    attachments: [{ kind: 'image' }],
    unusable: undefined,
    chat: { id: OWNER },
    sentAt: 5,
    replyKey: 'key',
    isAddressed: true,
  });
});

test.each([
  [{ type: 3, voice_item: { text: ' ' } }, 'a voice message without a transcript'],
  [{ type: 9 }, 'an unknown kind of message'],
  [{ type: 4, file_item: { file_name: 'a.txt' } }, 'an attachment that Weixin did not hand over'],
  [{ type: 1, text_item: 7 }, 'an unreadable part'],
  [words('this', { svr_id: '99' }), 'a quote whose content Weixin did not pass on'],
])('%j declines the task', (item, reason) => {
  expect(read([words('look'), item]).unusable).toBe(reason);
});

test("a bot's message is dropped, and talk in a group is not aimed at the bot", () => {
  expect(read([words('echo')], { message_type: 2 })).toBeUndefined();
  expect(read([words('hi')], { group_id: 'g' })).toMatchObject({ chat: { id: 'g' }, isAddressed: false });
});

test("a message with no id of its own is known by its item's id, or by its content", () => {
  const keyOf = (item) => read([item], { message_id: '0' }).key;
  expect(keyOf({ ...words('a'), msg_id: '77' })).toBe('77');
  expect(keyOf(words('a'))).toBe(keyOf(words('a')));
  expect(keyOf(words('a'))).not.toBe(keyOf(words('b')));
});

test('a quote is context, and its summary is used only when nothing else is given', () => {
  const quoting = (ref) => read([words('why?', ref)]);
  expect(quoting({ title: '/st…', message_item: words('/stop') })).toMatchObject({
    text: 'why?',
    quote: '/stop',
  });
  expect(quoting({ title: 'Summary' }).quote).toBe('Summary');
  expect(quoting({ title: '[图片]', message_item: IMAGE })).toMatchObject({
    quote: undefined,
    attachments: [{ kind: 'image' }],
  });
  expect(quoting({})).toMatchObject({ quote: undefined, unusable: undefined });
});

test("a quote by id finds the bot's answer or an earlier file, in the same chat only", async () => {
  const { bot, connection, hear } = await connect();
  const { key, replyKey } = await hear({ files: [{ kind: 'file', name: 'a.txt', data: Buffer.from('a') }] });
  await connection.send({ id: OWNER, replyKey }, { key: 'k', content: plain('The answer') }, signal);
  const quoting = (id, from = OWNER) => hear({ from, items: [words('why?', { svr_id: BigInt(id) })] });
  expect((await quoting(bot.sent[0].id)).quote).toBe('The answer');
  expect((await quoting(key)).attachments).toMatchObject([{ name: 'a.txt' }]);
  expect((await quoting(key, 'other@im.wechat')).attachments).toEqual([]);
});

test.each([
  [2, 'a2 b3', 'a2 b3'],
  [0, 'a2 b3', 'a2 b3'],
  [0, 'something else', 'a1 b3 b3 a2 b3 end'],
])('a selected passage with endindex %i and the digest of %j is %j', (endindex, digested, quote) => {
  const quotes = new Quotes();
  read([words('a1 b3 b3 a2 b3 end')], { message_id: '5' }, quotes);
  const quotemd5 = createHash('md5').update(digested).digest('hex');
  const selection = { start: 'a', end: '3', startindex: 1, endindex, quotemd5 };
  expect(read([words('why?', { svr_id: '5', partial_text: selection })], {}, quotes).quote).toBe(quote);
});

test('no odd field makes a message throw or vanish', async () => {
  const itemKeys = ['msg_id', 'ref_msg', 'text_item', 'image_item', 'voice_item', 'file_item', 'video_item'];
  const keys = ['message_id', 'create_time_ms', 'group_id', 'context_token'];
  const odd = (names) => fc.dictionary(fc.constantFrom(...names), fc.jsonValue());
  await fc.assert(
    fc.property(fc.nat(6), odd(itemKeys), odd(keys), (type, item, fields) => {
      expect(read([{ type, ...item }], fields)).toMatchObject({ senderId: OWNER, key: expect.any(String) });
    }),
  );
});
