/** The adapter on a stand-in of the test's own, with no host. */
import { expect } from '@jest/globals';
import { Secret } from '@dsh-tack/credentials';
import { HttpClient } from '@dsh-tack/http';
import { PHONE_USER, WeixinStandIn } from '@dsh-tack/stand-ins/weixin';
import { afterTest } from '@dsh-tack/testkit';
import { weixin } from '../../../src/platforms/weixin/weixin.ts';

export const OWNER = PHONE_USER;
export const signal = new AbortController().signal;

export async function startWeixin() {
  const service = await WeixinStandIn.start();
  service.holdMs = 50;
  afterTest(async () => {
    await service.server.close();
    expect(service.violations).toEqual([]);
  });
  return service;
}

export const callsTo = (service, name) => service.calls.filter(({ endpoint }) => endpoint === name);

/** Applies `fault` to the next call of an endpoint only. */
export function failNext(service, name, fault) {
  service.fault = ({ endpoint }) => {
    if (endpoint !== name) return undefined;
    service.fault = () => undefined;
    return fault;
  };
}

export async function connect({ binding = {}, token = undefined, greets = true } = {}) {
  const service = await startWeixin();
  const bot = service.addBot();
  bot.token = token ?? bot.token;
  const http = new HttpClient();
  afterTest(() => http.close());
  const state = { token: bot.token, cursor: {} };
  const connection = await weixin.connect(
    {
      binding: { apiBaseUrl: service.url, cdnBaseUrl: service.cdnUrl, ...binding },
      http,
      token: async () => new Secret(state.token),
      owners: () => [OWNER],
    },
    signal,
  );
  const receive = async (until = signal) => {
    const batch = await connection.receive({ cursor: state.cursor, since: 0 }, until);
    state.cursor = batch.cursor ?? state.cursor;
    return batch.messages;
  };
  /** Gives the message as the core gets it. */
  const hear = async (writing) => {
    bot.write({ from: OWNER, ...writing });
    return (await receive())[0];
  };
  if (greets) await receive();
  return { service, bot, connection, state, receive, hear };
}
