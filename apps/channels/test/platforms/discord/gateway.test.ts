import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { Secret } from '@dsh-tack/credentials';
import { afterTest, eventually } from '@dsh-tack/testkit';
import { Gateway } from '../../../src/platforms/discord/gateway.ts';
import { loginWaitMs } from '../../../src/platforms/discord/login-pace.ts';
import { signal, startDiscord } from './connected.ts';

const DAY_MS = 86_400_000;

test('connecting only asks whose token it is', async () => {
  const { discord, bot, state, connect } = await startDiscord({ checksSchema: true });
  state.token = `Bot ${bot.token}\n`;
  const { account } = await connect({ apiBaseUrl: `${discord.apiBaseUrl}/v10/` });
  expect(account).toMatchObject({ id: bot.id, name: '@our_bot' });
  expect(discord.calls.map(({ route }) => route)).toEqual(['GET /users/@me']);
  for (state.token of ['not.the.token', '123456:telegram']) {
    await expect(connect()).rejects.toMatchObject({ problem: { code: 'bad-token' } });
  }
});

test.each([
  ['is too large', () => JSON.stringify({ op: 0, t: 'TYPING_START', d: 'x'.repeat(17_000_000) })],
  ['lacks its data', () => '{"op":0,"t":"READY"}'],
])('an event that %s ends the session, and nothing is lost', async (_, frame) => {
  const { discord, listen, write } = await startDiscord();
  const heard = await listen();
  await heard.ready();
  discord.gateway.sendRaw(frame());
  await heard.meets('reconnecting');
  write('meanwhile');
  await heard.hears('meanwhile');
  expect([heard.errors[0].problem.detail, discord.gateway.resumes]).toEqual([
    expect.stringContaining('was not read'),
    0,
  ]);
});

test.each([
  ['is cut', (gateway) => gateway.drop()],
  ['asks for a reconnect', (gateway) => gateway.askToReconnect()],
  ['falls silent', (gateway) => gateway.fallSilent()],
])('a gateway that %s is named and resumed, with no new login', async (name, fault) => {
  const { discord, bot, listen, write } = await startDiscord();
  if (name === 'falls silent') discord.gateway.heartbeatMs = 300;
  const heard = await listen();
  await heard.ready();
  fault(discord.gateway);
  write('meanwhile');
  await heard.meets('reconnecting');
  await heard.hears('meanwhile');
  await eventually(() => expect(discord.gateway.resumes).toBeGreaterThan(0));
  expect(bot.identifies).toHaveLength(1);
  await heard.stop();
  await eventually(() => expect(discord.gateway.connections).toBe(0));
});

test('after an outage, what was written meanwhile arrives', async () => {
  const { discord, listen, write } = await startDiscord();
  const heard = await listen();
  await heard.ready();
  await discord.close();
  write('meanwhile');
  await eventually(() => expect(heard.errors.length).toBeGreaterThan(2));
  await discord.reopen();
  await heard.hears('meanwhile');
});

test.each([
  [4004, 'bad-token'],
  [4011, 'failed'],
  [4013, 'failed'],
  [4014, 'bad-intents'],
])('close code %i is the problem %s, and is not tried again soon', async (closeCode, code) => {
  const { discord, bot, listen } = await startDiscord();
  if (closeCode !== 4014) discord.gateway.closeCode = closeCode;
  const heard = await listen({ messageContent: closeCode === 4014 });
  await heard.meets(code);
  expect(heard.errors[0].problem.detail).toContain(String(closeCode));
  expect(heard.errors[0].retryAfterMs).toBeGreaterThan(DAY_MS / 1000);
  expect([heard.batches, bot.identifies.length]).toEqual([0, 1]);
});

test("a gateway that refuses every session is left alone before the day's logins run out", async () => {
  const { discord, bot, listen } = await startDiscord();
  bot.identifies.push(...Array(899).fill(Date.now() - 60_000));
  discord.gateway.closeCode = 4007;
  const heard = await listen();
  await heard.meets('rate-limited');
  expect(bot.identifies).toHaveLength(900);
  expect(heard.errors.at(-1).retryAfterMs).toBeGreaterThan(DAY_MS / 2);
});

test('however eagerly it is retried, logins keep their distance, last all day and stay under the limit', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 800 }),
      fc.integer({ min: 500, max: 10_000 }),
      (usedByOthers, retryMs) => {
        let [used, last, longest, shortest] = [usedByOthers, 0, 0, Infinity];
        for (let now = retryMs; now < DAY_MS;) {
          const limit = {
            total: 1000,
            remaining: 1000 - used,
            reset_after: DAY_MS - now,
            max_concurrency: 1,
          };
          const waitMs = loginWaitMs(limit, now - last);
          if (waitMs === 0) {
            [longest, shortest] = [Math.max(longest, now - last), Math.min(shortest, now - last)];
            [used, last] = [used + 1, now];
          }
          now += Math.max(waitMs, retryMs);
        }
        return used <= 900 && shortest >= 5000 && Math.max(longest, DAY_MS - last) < 1_800_000;
      },
    ),
  );
});

test("a rotated token is used at once, and another bot's is a change of account", async () => {
  const { discord, bot, state, listen, write } = await startDiscord();
  const heard = await listen();
  await heard.ready();
  state.token = bot.resetToken();
  await eventually(() => expect(bot.identifies).toHaveLength(2));
  write('rotated');
  await heard.hears('rotated');

  const other = discord.addBot();
  state.token = other.token;
  await heard.meets('account-changed');
  expect(other.identifies).toEqual([]);
});

function gatewayAt(url) {
  const limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 1 };
  const client = { call: async () => ({ url, shards: 1, session_start_limit: limit }) };
  return new Gateway(client, false, { onEvent: () => undefined, onEnd: () => undefined });
}

test('closing during the handshake leaves no socket', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  afterTest(() => server.close());
  await once(server, 'listening');
  const gateway = gatewayAt(`ws://127.0.0.1:${server.address().port}`);
  const accepted = once(server, 'connection');
  await gateway.open(new Secret('a.bot.token'), signal);
  const [socket] = await accepted;
  const ended = new Promise((resolve) => socket.on('error', resolve).on('close', resolve).resume());
  await gateway.close();
  await ended;
  expect(socket.destroyed).toBe(true);
});

test('a gateway address that is none is a named problem', async () => {
  await expect(gatewayAt('nonsense').open(new Secret('a.bot.token'), signal)).rejects.toThrow(
    'not an encrypted',
  );
});
