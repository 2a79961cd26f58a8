import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { plain } from '../../../src/rendering/rich-text.ts';
import { callsTo, connect, failNext, OWNER, signal } from './connection.ts';

const FILE = {
  key: 'f',
  kind: 'file',
  name: '报告 1.pdf',
  mediaType: 'application/pdf',
  data: randomBytes(32),
};

async function chat() {
  const connected = await connect();
  const to = { id: OWNER, replyKey: (await connected.hear({ text: 'hi' })).replyKey };
  const send = (recipient = to) =>
    connected.connection.send(recipient, { key: 'k', content: plain('Hi') }, signal);
  const sendFile = (more = {}) => connected.connection.sendFile(to, { ...FILE, ...more }, signal);
  return { ...connected, to, send, sendFile };
}

test('the eleventh send is parked, and goes out with the next context token', async () => {
  const { bot, hear, send } = await chat();
  expect(await send()).toEqual({ outcome: 'sent', messageId: '7400000000000000002' });
  for (let count = 1; count < 10; count += 1) await send();
  expect(await send()).toEqual({ outcome: 'parked', reason: expect.stringContaining('Write in the chat') });
  expect((await send({ id: OWNER })).outcome).toBe('parked');
  const { replyKey } = await hear({ text: 'more' });
  expect((await send({ id: OWNER, replyKey })).outcome).toBe('sent');
  expect(bot.sent).toHaveLength(11);
});

test.each([
  [{ answer: {} }, 'sent'],
  [{ answer: { ret: 0, errcode: -2 } }, 'parked'],
  [{ answer: { errcode: -14 } }, 'unsent'],
  [{ answer: { ret: -14, errcode: -1 } }, 'unsent'],
  [{ answer: { ret: -1 } }, 'uncertain'],
  [{ answer: { ret: -3 } }, 'failed'],
  [{ answer: 'Sign in to this network' }, 'uncertain'],
  [{ status: 400, answer: {} }, 'failed'],
  ['rate-limit', 'unsent'],
  ['server-error', 'uncertain'],
  ['then-cut', 'uncertain'],
])('a send that gets %j is %s, after one attempt', async (fault, outcome) => {
  const { service, send } = await chat();
  failNext(service, 'sendmessage', fault);
  expect((await send()).outcome).toBe(outcome);
  expect(callsTo(service, 'sendmessage')).toHaveLength(1);
});

test('H8: a send that cannot connect is unsent', async () => {
  const { service, connection } = await connect({ greets: false });
  await service.server.close();
  const result = await connection.send({ id: OWNER }, { key: 'k', content: plain('Hi') }, signal);
  expect(result.outcome).toBe('unsent');
});

test('a refusal that repeats the tokens does not pass them on', async () => {
  const { service, bot, to, send } = await chat();
  failNext(service, 'sendmessage', { answer: { ret: -3, errmsg: `bad ${to.replyKey} for ${bot.token}` } });
  expect((await send()).reason).toBe('Weixin answered -3 bad … for [redacted]');
});

test.each([
  [{}, { kind: 'file', name: FILE.name }],
  [
    { kind: 'audio', mediaType: 'audio/mpeg' },
    { kind: 'file', name: FILE.name },
  ],
  [
    { kind: 'image', mediaType: 'image/png' },
    { kind: 'image', name: '' },
  ],
  [{ mediaType: 'video/mp4' }, { kind: 'video', name: '' }],
])('a file with %j arrives as %j, in one send', async (more, expected) => {
  const { bot, sendFile } = await chat();
  expect((await sendFile(more)).outcome).toBe('sent');
  expect(bot.sent.map(({ file }) => file)).toEqual([{ ...expected, data: FILE.data }]);
});

test.each([
  ['getuploadurl', 'then-cut', 'unsent', 0],
  ['getuploadurl', { answer: {} }, 'failed', 0],
  ['upload', 'server-error', 'unsent', 0],
  ['upload', { answer: {} }, 'unsent', 0],
  ['sendmessage', 'then-cut', 'uncertain', 1],
])('a file whose %s gets %j is %s', async (endpoint, fault, outcome, shown) => {
  const { service, bot, sendFile } = await chat();
  failNext(service, endpoint, fault);
  expect((await sendFile()).outcome).toBe(outcome);
  expect(bot.sent).toHaveLength(shown);
});

test('typing goes on and off with one ticket, which is replaced once it is refused', async () => {
  const { service, bot, connection, to } = await chat();
  await connection.showTyping(to, signal);
  expect([...bot.typing]).toEqual([OWNER]);
  await connection.hideTyping(to, signal);
  expect([...bot.typing]).toEqual([]);
  expect(callsTo(service, 'getconfig')).toHaveLength(1);

  bot.letADayPass();
  await connection.showTyping(to, signal);
  expect([...bot.typing]).toEqual([OWNER]);
});
