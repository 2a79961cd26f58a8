import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { afterEach, expect, jest, test } from '@jest/globals';
import { WebSocket } from 'ws';
import { DiscordStandIn } from '../../src/discord/index.ts';

const USER = '424242424242424242';
const INTENTS = 1 | (1 << 9) | (1 << 12);
const SCHEMA = fileURLToPath(new URL('../../../../../shared/data/discord/openapi.json', import.meta.url));
const schema = existsSync(SCHEMA) ? SCHEMA : undefined;
const started = [];

afterEach(async () => {
  jest.restoreAllMocks();
  await Promise.all(started.splice(0).map((discord) => discord.close()));
});

async function start(schemaFile = undefined) {
  const discord = await DiscordStandIn.start(schemaFile);
  started.push(discord);
  const bot = discord.addBot();
  const call = async (method, path, body = undefined) => {
    const reply = await fetch(`${discord.apiBaseUrl}/v10${path}`, {
      method,
      headers: { authorization: `Bot ${bot.token}`, 'user-agent': 'DiscordBot (test, 1)' },
      body: body && JSON.stringify(body),
    });
    return reply.status === 204 ? null : reply.json();
  };
  const dial = async (op, d) => {
    const socket = new WebSocket(`${(await call('GET', '/gateway/bot')).url}?v=10`);
    const frames = [];
    socket.on('message', (data) => frames.push(JSON.parse(String(data))));
    await once(socket, 'open');
    socket.send(JSON.stringify({ op, d: { token: bot.token, ...d } }));
    const sees = async (frame) => {
      while (!expect.objectContaining(frame).asymmetricMatch(frames.at(-1))) await once(socket, 'message');
    };
    return { socket, frames, sees };
  };
  return { discord, bot, call, dial, messages: `/channels/${bot.directChat(USER).id}/messages` };
}

function later(ms) {
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + ms);
}

test('a nonce holds a repeat back only with the flag, and only for a while', async () => {
  const { bot, call, messages } = await start();
  const keyed = { content: 'a', nonce: 'n', enforce_nonce: true };
  const first = await call('POST', messages, keyed);
  expect((await call('POST', messages, keyed)).id).toBe(first.id);
  await call('POST', messages, { ...keyed, enforce_nonce: false });
  later(121_000);
  await call('POST', messages, keyed);
  expect(bot.sent).toHaveLength(3);
});

test('limits and unknown calls are violations, and pings and unfurls are recorded', async () => {
  const { discord, bot, call, messages } = await start();
  expect(await call('POST', messages, { content: 'a'.repeat(2001) })).toMatchObject({ code: 50_035 });
  expect(await call('POST', messages, { content: ' ' })).toMatchObject({ code: 50_006 });
  await call('GET', '/guilds/1');
  expect(discord.violations).toHaveLength(3);

  const content = '@everyone <@1> https://example.test';
  const { id } = await call('POST', messages, { content, allowed_mentions: { parse: [] }, flags: 4 });
  expect([bot.pings, bot.unfurls]).toEqual([[], []]);
  await call('PATCH', `${messages}/${id}`, { content, flags: 0 });
  expect([bot.pings, bot.unfurls]).toEqual([['@everyone', '<@1>'], ['https://example.test']]);
});

(schema ? test : test.skip)("a body that Discord's schema forbids is refused", async () => {
  const { discord, call, messages } = await start(schema);
  await call('POST', messages, { content: 'fine' });
  expect(discord.violations).toEqual([]);
  expect(await call('POST', messages, { content: 'a', tts: 'yes' })).toMatchObject({ code: 50_035 });
});

test('a page starts right after the id, newest first, and hides content without the intent', async () => {
  const { bot, call } = await start();
  const channel = bot.addChannel('general');
  const [first] = ['a', 'b', `${bot.mention} c`, 'd'].map((text) => bot.write({ from: USER, text, channel }));
  const page = await call('GET', `/channels/${channel.id}/messages?after=${first.id}&limit=2`);
  expect(page.map(({ content }) => content)).toEqual([`${bot.mention} c`, '']);
});

test('a resume replays what was missed, and a session that is gone is invalid', async () => {
  const { discord, bot, dial } = await start();
  const first = await dial(2, { intents: INTENTS });
  await first.sees({ t: 'GUILD_CREATE' });
  const resume = { session_id: first.frames[1].d.session_id, seq: 2 };
  discord.gateway.drop();
  bot.write({ from: USER, text: 'missed' });

  const second = await dial(6, resume);
  await second.sees({ t: 'RESUMED' });
  expect(second.frames[1]).toMatchObject({ s: 3, d: { content: 'missed' } });
  second.socket.send(JSON.stringify({ op: 1, d: 4 }));
  await second.sees({ op: 11 });
  discord.gateway.drop({ mayResume: false });
  await (await dial(6, resume)).sees({ op: 9, d: false });
});

test('an identify is closed for a bad token, a privileged intent or the daily limit', async () => {
  const { bot, dial } = await start();
  const codeFor = async (d) => (await once((await dial(2, d)).socket, 'close'))[0];
  expect(await codeFor({ token: 'wrong' })).toBe(4004);
  expect(await codeFor({ intents: 1 << 15 })).toBe(4014);
  const { token } = bot;
  bot.identifies.push(...Array(998).fill(Date.now()));
  expect(await codeFor({ intents: INTENTS })).toBe(4004);
  expect(bot.token).not.toBe(token);
});

test('a tap cannot be acknowledged after three seconds', async () => {
  const { bot, call } = await start();
  void bot.tap(bot.write({ from: bot.id, text: 'Allow?' }), 'yes', USER);
  const [{ id, token }] = bot.interactions.values();
  later(3001);
  expect(await call('POST', `/interactions/${id}/${token}/callback`, { type: 6 })).toMatchObject({
    code: 10_062,
  });
});
