import { expect, test } from '@jest/globals';
import { CREATE_MESSAGE, rateLimit, Refusal } from '@dsh-tack/stand-ins/discord';
import { eventually } from '@dsh-tack/testkit';
import { plain } from '../../../src/rendering/rich-text.ts';
import { OWNER, signal, startDiscord } from './connected.ts';

const LOUD = plain(`@everyone <@${OWNER}> https://example.test/a`);

async function sending(options = {}) {
  const world = await startDiscord(options);
  const connection = await world.connect();
  const to = { id: world.bot.directChat(OWNER).id };
  const send = (key, more = {}, sendSignal = signal) =>
    connection.send(to, { key, content: plain('Hello'), ...more }, sendSignal);
  return { ...world, connection, to, send };
}

test.each([
  ['a lost answer', 'then-cut', { outcome: 'uncertain' }],
  ['a server error', new Refusal(500, 0, 'Oops'), { outcome: 'uncertain' }],
  ['a bad token', new Refusal(401, 0, '401: Unauthorized'), { outcome: 'unsent', retryAfterMs: 180_000 }],
  ['a firewall', new Refusal(403, undefined, 'Blocked'), { outcome: 'unsent' }],
  ['a block by Cloudflare', new Refusal(403, 40_333, 'Blocked'), { outcome: 'unsent' }],
  ['a pause of all sends', new Refusal(400, 40_004, 'Disabled'), { outcome: 'unsent' }],
  ['a block', new Refusal(403, 50_007, 'Cannot send'), { outcome: 'failed', reason: 'Cannot send' }],
])(
  '%s is one request with a true outcome, and the same key then shows the text once',
  async (_, fault, result) => {
    const { discord, bot, send, callsOf } = await sending();
    discord.fault = () => fault;
    expect(await send('k'.repeat(200))).toMatchObject(result);
    expect(callsOf(CREATE_MESSAGE)).toHaveLength(1);
    discord.fault = () => undefined;
    expect(await send('k'.repeat(200))).toEqual({ outcome: 'sent', messageId: bot.sent[0].id });
    expect(bot.sent).toHaveLength(1);
  },
);

test('a rate limit gives its wait, during which nothing more is sent', async () => {
  const { discord, send, callsOf } = await sending();
  discord.fault = () => rateLimit(3);
  const [refused, heldBack] = await Promise.all([send('a'), send('b')]);
  expect([refused.outcome, heldBack.outcome]).toEqual(['unsent', 'unsent']);
  expect(refused.retryAfterMs).toBeGreaterThanOrEqual(3000);
  expect(callsOf(CREATE_MESSAGE)).toHaveLength(1);
});

test('H8: a refused connection is unsent, and the message arrives once the port opens', async () => {
  const { discord, bot, send } = await sending();
  await discord.close();
  // The first attempt may still find the pooled connection, which has just been cut.
  await eventually(async () => expect(await send('a')).toMatchObject({ outcome: 'unsent' }));
  await discord.reopen();
  expect(await send('a')).toMatchObject({ outcome: 'sent' });
  expect(bot.sent).toHaveLength(1);
});

test('a send that was given up while it queued never lands, and a stuck chat delays no other', async () => {
  const { discord, bot, connection, send, callsOf } = await sending();
  const held = Promise.withResolvers();
  discord.fault = ({ body }) => (body.content === 'stuck' ? held.promise : undefined);
  const stuck = send('a', { content: plain('stuck') });
  await eventually(() => expect(callsOf(CREATE_MESSAGE)).toHaveLength(1));
  const giveUp = new AbortController();
  const queued = send('b', {}, giveUp.signal).catch((error) => error);
  await connection.send({ id: bot.addChannel('other').id }, { key: 'a', content: plain('other') }, signal);
  giveUp.abort('stopped');
  expect(await queued).toBe('stopped');
  held.resolve();
  await stuck;
  await send('c', { content: plain('last') });
  expect(bot.sent.map(({ content }) => content)).toEqual(['other', 'stuck', 'last']);
});

test('previews, buttons, files and typing meet the schema, and nothing pings or unfurls', async () => {
  const { bot, connection, to, send } = await sending({ checksSchema: true });
  const { previews, buttons } = connection;
  await connection.showTyping(to, signal);
  const messageId = await previews.show(to, LOUD, { draftId: 1 }, signal);
  expect(await previews.show(to, LOUD, { draftId: 1 }, signal)).toBe(messageId);
  await previews.show(to, plain(`${LOUD.text} more`), { draftId: 1, messageId }, signal);
  expect(bot.sent).toMatchObject([{ content: expect.stringContaining('more'), flags: 4 | 4096 }]);
  await previews.remove(to, messageId, signal);
  await previews.remove(to, messageId, signal);
  expect(bot.sent).toEqual([]);

  const many = Array.from({ length: buttons.limit }, (_, at) => ({
    label: '😀'.repeat(2 * at),
    data: `d${at}`,
  }));
  const prompt = await send('prompt', { content: LOUD, buttons: many });
  expect(bot.sent[0].buttons.flat()).toHaveLength(25);
  expect(bot.sent[0].buttons.flat().every(({ label }) => label.isWellFormed())).toBe(true);
  await buttons.retire(to, prompt.messageId, LOUD, signal);
  expect(bot.sent[0].buttons).toEqual([]);

  const thread = bot.addThread(bot.addChannel('general'), 'plans');
  const inThread = { id: thread.parentId, thread: thread.id };
  const file = {
    key: 'f',
    kind: 'file',
    name: '报告 1.txt',
    mediaType: 'text/plain',
    data: Uint8Array.of(1, 2),
  };
  expect(await connection.sendFile(inThread, file, signal)).toMatchObject({ outcome: 'sent' });
  expect(thread.messages[0].files.map(({ name, data }) => [name, ...data])).toEqual([[file.name, 1, 2]]);
  const large = { ...file, key: 'g', data: new Uint8Array(connection.maxFileBytes + 1) };
  expect(await connection.sendFile(inThread, large, signal)).toMatchObject({ outcome: 'failed' });
  thread.isLocked = true;
  expect(await connection.sendFile(inThread, file, signal)).toEqual({
    outcome: 'failed',
    reason: 'Thread is locked',
  });
});

test('a tap is answered to its maker alone, and is acknowledged in time even if the core is slow', async () => {
  const { bot, listen, callsOf } = await startDiscord({ checksSchema: true });
  const thread = bot.addThread(bot.addChannel('general'), 'plans');
  const prompt = bot.write({ from: bot.id, text: 'Allow?', channel: thread });
  const heard = await listen();
  await heard.ready();

  const quick = bot.tap(prompt, 'yes', OWNER);
  await eventually(() => expect(heard.taps).toHaveLength(1));
  const chat = { id: thread.parentId, thread: thread.id };
  expect(heard.taps[0]).toMatchObject({ chat, senderId: OWNER, data: 'yes' });
  await heard.taps[0].acknowledge('Allowed', signal);
  expect(await quick).toBe('Allowed');

  const slow = bot.tap(prompt, 'no', OWNER);
  await eventually(() => expect([...bot.interactions.values()][1].isAcknowledged).toBe(true));
  await heard.taps[1].acknowledge('Too late', signal);
  expect(await slow).toBe('Too late');
  expect(callsOf('POST /webhooks/{webhook_id}/{webhook_token}').at(-1).body.flags & 64).toBe(64);
});
