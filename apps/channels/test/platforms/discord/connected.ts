/** The adapter on a stand-in of the test's own, with a small loop in the core's place. */
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@jest/globals';
import { Secret } from '@dsh-tack/credentials';
import { HttpClient } from '@dsh-tack/http';
import { DiscordStandIn } from '@dsh-tack/stand-ins/discord';
import { afterTest, eventually, sharedFile } from '@dsh-tack/testkit';
import { discord as platform } from '../../../src/platforms/discord/discord.ts';

export const OWNER = '424242424242424242';
export const STRANGER = '666666666666666666';
export const signal = new AbortController().signal;

/** The schema takes half a second to compile, so only tests that reach new routes ask for it. */
export async function startDiscord({ checksSchema = false } = {}) {
  const discord = await DiscordStandIn.start(
    checksSchema ? sharedFile('data/discord/openapi.json') : undefined,
  );
  const bot = discord.addBot();
  const http = new HttpClient();
  const state = { token: bot.token, owners: [OWNER], cursor: {}, since: Date.now() };
  const stops = [];
  afterTest(async () => {
    for (const stop of stops) await stop();
    await Promise.all([http.close(), discord.close()]);
    expect([...discord.violations, ...bot.pings, ...bot.unfurls]).toEqual([]);
  });

  const connect = async (binding = {}) => {
    const access = {
      binding: { destinations: [], pollSeconds: 1, apiBaseUrl: discord.apiBaseUrl, ...binding },
      http,
      token: async () => new Secret(state.token),
      owners: () => state.owners,
    };
    const connection = await platform.connect(access, signal);
    stops.push(() => connection.close());
    return connection;
  };

  /** Like the core, it stores each cursor and waits as long as an error asks. */
  const listen = async (binding = {}) => {
    const connection = await connect(binding);
    const end = new AbortController();
    const heard = { messages: [], taps: [], errors: [], gaps: [], cursors: [], batches: 0 };
    const loop = (async () => {
      while (!end.signal.aborted) {
        try {
          const { messages, taps, cursor, gap } = await connection.receive(state, end.signal);
          heard.messages.push(...messages);
          heard.taps.push(...taps);
          if (gap) heard.gaps.push(gap);
          if (cursor) heard.cursors.push((state.cursor = cursor));
          heard.batches += 1;
        } catch (error) {
          if (!end.signal.aborted) heard.errors.push(error);
          await sleep(Math.max(20, error.retryAfterMs ?? 0), undefined, end).catch(() => undefined);
        }
      }
    })();
    const stop = async () => {
      end.abort();
      await loop;
      await connection.close();
    };
    stops.unshift(stop);
    const texts = () => heard.messages.filter(({ isAddressed }) => isAddressed).map(({ text }) => text);
    return Object.assign(heard, {
      connection,
      stop,
      texts,
      ready: () => eventually(() => expect(heard.batches).toBeGreaterThan(0)),
      hears: (...expected) => eventually(() => expect(texts()).toEqual(expected)),
      meets: (code) =>
        eventually(() => expect(heard.errors.map(({ problem }) => problem?.code)).toContain(code)),
    });
  };

  const write = (text, more = {}) => bot.write({ from: OWNER, text, ...more });
  const callsOf = (route) => discord.calls.filter((call) => call.route === route);
  return { discord, bot, state, connect, listen, write, callsOf };
}

export const HISTORY = 'GET /channels/{channel_id}/messages';
