/** A real host with one Telegram binding, which always points at a stand-in of the test's own. */
import { expect } from '@jest/globals';
import { TelegramStandIn } from '@dsh-tack/stand-ins/telegram';
import { afterTest, eventually, sharedFile, startHost } from '@dsh-tack/testkit';

export const OWNER = 4242;
export const STRANGER = 666;
export const SLOW_ROW = { insert: [{ id: 'slow', name: new URL('slow-row.ts', import.meta.url).href }] };

export async function startTelegram() {
  const telegram = await TelegramStandIn.start(sharedFile('data/telegram/api.json'));
  afterTest(async () => {
    await telegram.server.close();
    expect(telegram.violations).toEqual([]);
  });
  return telegram;
}

/** The last task in a model request. Tests word their tasks as `task <name>`. */
export const taskOf = ({ prompt }) => prompt.match(/\btask [\w-]+$/gm)?.at(-1);

export const echo = (request) => `Done: ${taskOf(request)}`;

export const never = () => new Promise(() => undefined);

export const bash = (command, more = {}) => ({
  toolCalls: [{ name: 'bash', arguments: { command, description: 'Run it', ...more } }],
});

export async function startChannel({ binding = {}, bot: botOptions = {}, script = echo, ready = true } = {}) {
  const telegram = await startTelegram();
  const bot = telegram.addBot(botOptions);
  const entry = (workspace) => ({
    id: 'phone',
    platform: 'telegram',
    enabled: true,
    credentialRef: 'TELEGRAM_BOT_TOKEN',
    owners: [OWNER],
    workspace,
    apiBaseUrl: telegram.server.url,
    ...binding,
  });
  const rows = (workspace) => [{ id: 'dsh-channels', config: { bindings: [entry(workspace)] } }];
  const host = await startHost({
    plugins: ['channels'],
    credentials: { TELEGRAM_BOT_TOKEN: bot.token },
    rows,
    script,
  });

  const status = async () => (await host.call('dsh-channels/status'))[0];
  const texts = () => bot.sent.map(({ text }) => text);
  const channel = {
    host,
    telegram,
    bot,
    rows,
    status,
    texts,
    write: (text, more = {}) => bot.write({ from: OWNER, text, ...more }),
    reaches: (expected) => eventually(async () => expect(await status()).toMatchObject(expected)),
    hears: (...expected) => eventually(() => expect(texts()).toEqual(expected)),
    /** Every update is confirmed, every receipt ended and every message sent, so nothing more can come. */
    quiet: async () => {
      await eventually(() => expect(bot.updates.unconfirmed).toEqual([]));
      await channel.reaches({ state: 'running', working: 0, waitingToSend: 0 });
    },
    /** Gives what the bot said in reply. */
    ask: async (text, more = {}) => {
      const before = texts().length;
      channel.write(text, more);
      await channel.quiet();
      return texts().slice(before);
    },
    modelCalls: (count) => eventually(() => expect(host.model.requests).toHaveLength(count)),
    sessionIds: () => host.evaluate((ctx) => ctx.agents.list().map(({ session }) => session.id)),
    set: async (field, to) => {
      const { value } = await host.call('dsh-channels/settings/read');
      const edits = [{ path: ['bindings', 'phone', field], from: value.bindings[0][field], to }];
      await host.call('dsh-channels/settings/save', { edits });
    },
    setToken: async (value) => {
      host.watchSecret(value);
      await host.call('dsh-channels/secrets/set', { ref: 'TELEGRAM_BOT_TOKEN', value });
    },
  };
  if (ready) await channel.reaches({ state: 'running' });
  return channel;
}

/** Applies `fault` to the next call of a method only. */
export function failNext(telegram, method, fault) {
  telegram.fault = (call) => {
    if (call.method !== method) return undefined;
    telegram.fault = () => undefined;
    return fault;
  };
}
