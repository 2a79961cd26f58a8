import { expect, test } from '@jest/globals';
import { Refusal } from '@dsh-tack/stand-ins/discord';
import { eventually } from '@dsh-tack/testkit';
import { discord as platform } from '../../../src/platforms/discord/discord.ts';
import { HISTORY, OWNER, startDiscord, STRANGER } from './connected.ts';

const numbered = (count) => Array.from({ length: count }, (_, index) => `task ${index}`);

test('H7: two messages in the gap and one as the new session gets ready come once each, oldest first', async () => {
  const { discord, listen, write } = await startDiscord();
  const heard = await listen();
  write('before');
  await heard.hears('before');

  discord.gateway.drop({ mayResume: false });
  write('one');
  write('two');
  discord.gateway.onReady = () => write('three');
  await heard.hears('before', 'one', 'two', 'three');
  write('four');
  await heard.hears('before', 'one', 'two', 'three', 'four');
});

test('a first-ever direct message, mention and thread from while the host was down are all found', async () => {
  const { bot, listen, write, state, callsOf } = await startDiscord({ checksSchema: true });
  const [general, quiet, hidden] = ['general', 'quiet', 'hidden'].map((name) => bot.addChannel(name));
  write('too old', { at: state.since - 1 });
  write('long ago', { channel: quiet, at: state.since - 5000 });
  write('direct');
  write(`${bot.mention} mention`, { channel: general });
  write(`${bot.mention} unseen`, { channel: Object.assign(hidden, { isHidden: true }) });
  const thread = bot.addThread(general, 'plans');
  write(`${bot.mention} threaded`, { channel: thread });

  const heard = await listen();
  await eventually(() => expect(heard.texts().sort()).toEqual(['direct', 'mention', 'threaded']));
  expect(heard.messages.map(({ chat }) => chat)).toContainEqual({ id: general.id, thread: thread.id });
  expect(callsOf(HISTORY).map(({ ids }) => ids[0])).not.toContain(quiet.id);
  expect(heard.errors).toEqual([]);
});

test('a long backlog comes in order, and a restart from the cursor offers none of it again', async () => {
  const { listen, write } = await startDiscord();
  for (const text of numbered(250)) write(text);
  const first = await listen();
  await first.hears(...numbered(250));
  await first.stop();

  write('new');
  await (await listen()).hears('new');
});

test('a failing history holds later messages back and loses none, while taps go through', async () => {
  const { discord, bot, listen, write } = await startDiscord();
  discord.fault = ({ route }) => (route === HISTORY ? new Refusal(503, 0, 'Unavailable') : undefined);
  const first = write('one');
  const heard = await listen();
  await heard.meets('reconnecting');
  write('two');
  void bot.tap(first, 'yes', OWNER);
  await eventually(() => expect(heard.taps).toHaveLength(1));
  expect(heard.messages).toEqual([]);
  discord.fault = () => undefined;
  await heard.hears('one', 'two');
});

test("strangers' talk moves no cursor, and the cursor stays small however many chats there are", async () => {
  const { bot, listen, write } = await startDiscord();
  const heard = await listen();
  await heard.ready();
  for (const name of numbered(150))
    write(`${bot.mention} hi`, { from: STRANGER, channel: bot.addChannel(name) });
  await eventually(() => expect(heard.messages).toHaveLength(150));
  expect(heard.cursors).toEqual([]);
  write('mine');
  await eventually(() => expect(Object.keys(heard.cursors[0])).toHaveLength(101));
});

test('what a person wrote before they became an owner is not offered again after a restart', async () => {
  const { listen, write, state } = await startDiscord();
  const first = await listen();
  await first.ready();
  write('as a stranger', { from: STRANGER });
  await first.hears('as a stranger');
  state.owners = [OWNER, STRANGER];
  await eventually(() => expect(first.cursors).toHaveLength(1));
  await first.stop();

  write('as an owner', { from: STRANGER });
  await (await listen()).hears('as an owner');
});

test('in a huge server the scan stops at its budget and says so, having read the chats in use', async () => {
  const { bot, listen, write, callsOf } = await startDiscord();
  for (const name of numbered(400)) write('chatter', { from: STRANGER, channel: bot.addChannel(name) });
  const listed = bot.addChannel('listed');
  write(`${bot.mention} found`, { channel: listed });

  const heard = await listen({ destinations: [listed.id] });
  await eventually(() => expect(heard.gaps).toEqual([expect.stringMatching(/not read to the end: 20\d/)]));
  expect(heard.texts()).toEqual(['found']);
  expect(callsOf(HISTORY).length).toBeLessThan(205);
});

test("the floor waits for a server that is unavailable, and then passes old chats' marks", async () => {
  const { discord, bot, listen, write, state } = await startDiscord();
  state.since -= 600_000;
  write(`${bot.mention} in the outage`, { channel: bot.addChannel('general'), at: Date.now() - 300_000 });
  bot.isGuildAvailable = false;
  write('direct');
  const first = await listen();
  await first.hears('direct');
  await first.stop();
  const held = BigInt(state.cursor.floor);

  const second = await listen();
  await second.ready();
  discord.gateway.endOutage(bot);
  await second.hears('in the outage');
  write('later');
  await second.hears('in the outage', 'later');
  expect(BigInt(state.cursor.floor)).toBeGreaterThan(held);
});

test('a thread in use that was archived during a short stop is still read', async () => {
  const { bot, listen, write, state } = await startDiscord();
  const thread = Object.assign(bot.addThread(bot.addChannel('general'), 'old'), { isArchived: true });
  const read = write(`${bot.mention} read`, { channel: thread, at: Date.now() - 9000 });
  write(`${bot.mention} unread`, { channel: thread, at: Date.now() - 8000 });
  Object.assign(state, { since: 0, cursor: { floor: read.id, [thread.id]: read.id } });
  const heard = await listen();
  await heard.hears('unread');
  expect(heard.messages[0].chat).toEqual({ id: thread.parentId, thread: thread.id });
});

test('startCursor is a message id or link, and reading starts right after it', async () => {
  const { listen, write, state } = await startDiscord();
  const { id, channel } = write('handled elsewhere');
  write('ours');
  const cursor = platform.cursorOf(` https://discord.com/channels/@me/${channel.id}/${id} `);
  expect([platform.cursorOf(id), platform.cursorOf('12'), platform.cursorOf('x')]).toEqual([
    cursor,
    undefined,
    undefined,
  ]);
  Object.assign(state, { since: 0, cursor });
  await (await listen()).hears('ours');
});

test('a flood that overflows the queue during a catch-up is read again from history', async () => {
  const { discord, bot, listen, write, callsOf } = await startDiscord();
  const slow = Promise.withResolvers();
  discord.fault = ({ route }) => (route === HISTORY ? slow.promise : undefined);
  write('first');
  const heard = await listen();
  await eventually(() => expect(callsOf(HISTORY)).toHaveLength(1));
  for (const text of numbered(2100)) write(text);
  await eventually(() => expect(bot.identifies).toHaveLength(2));
  slow.resolve();
  await heard.hears('first', ...numbered(2100));
});

test('a direct chat that Discord will not open yet is a gap, and holds up no live message', async () => {
  const { discord, listen, write } = await startDiscord();
  discord.fault = ({ route }) =>
    route === 'POST /users/@me/channels' ? new Refusal(400, 40_003, 'Too fast') : undefined;
  const heard = await listen();
  await heard.ready();
  write('live');
  await heard.hears('live');
  expect(heard.gaps).toEqual([expect.stringContaining('no more direct chats')]);
});
