/** The adapter on a stand-in, without a host. */
import { Secret } from '@dsh-tack/credentials';
import { HttpClient } from '@dsh-tack/http';
import { afterTest } from '@dsh-tack/testkit';
import { telegram as platform } from '../../../src/platforms/telegram/telegram.ts';
import { OWNER, startTelegram } from '../../channel.ts';

export const { signal } = new AbortController();
export const DIRECT = { id: String(OWNER) };
export const GROUP = { id: '-100' };

export async function connectTo(apiBaseUrl, token) {
  const http = new HttpClient();
  afterTest(() => http.close());
  return platform.connect(
    { binding: { apiBaseUrl, pollSeconds: 0 }, http, token: async () => new Secret(token) },
    signal,
  );
}

export async function connect() {
  const telegram = await startTelegram();
  const bot = telegram.addBot();
  bot.chats.open(OWNER);
  bot.chats.open(Number(GROUP.id), 12);
  const connection = await connectTo(telegram.server.url, bot.token);
  const receive = (cursor = {}) => connection.receive({ cursor, since: 0 }, signal);
  return {
    telegram,
    bot,
    connection,
    receive,
    /** What the core gets of one message. It passes the API's schema on its way. */
    read: async (fields, more = {}) => {
      bot.write({ from: OWNER, fields, ...more });
      return (await receive()).messages[0];
    },
    methods: () => telegram.calls.slice(1).map(({ method }) => method),
  };
}
