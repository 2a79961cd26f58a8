/** A real host with one binding, which always points at a stand-in of the test's own. */
import { expect } from '@jest/globals';
import { TelegramStandIn } from '@dsh-tack/stand-ins/telegram';
import { afterTest, eventually, sharedFile } from '@dsh-tack/testkit';
import { hostWith } from './shared-host.ts';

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

export const halfAnAnswer = () => ({
  text: (async function* () {
    yield 'Half an answer';
    await never();
  })(),
});

export const bash = (command, more = {}) => ({
  toolCalls: [{ name: 'bash', arguments: { command, description: 'Run it', ...more } }],
});

/** Starts one of the stand-ins' rigs, and checks it when the test ends. */
export async function useRig(startRig) {
  const rig = await startRig(sharedFile('data'));
  afterTest(async () => {
    await rig.close();
    expect(rig.violations).toEqual([]);
  });
  return rig;
}

/** With no `rig`, the binding runs on a Telegram stand-in that the test can drive in detail. */
export async function startChannel({ rig, bot: botOptions = {}, ...options } = {}) {
  if (rig) {
    return bind(options, {
      rig,
      token: rig.token,
      address: rig.binding,
      write: (text, more = {}) => rig.write({ text, ...more }),
      texts: () => rig.shown().map(({ text }) => text),
    });
  }

  const telegram = await startTelegram();
  const bot = telegram.addBot(botOptions);
  return bind(options, {
    telegram,
    bot,
    token: bot.token,
    address: { platform: 'telegram', owners: [OWNER], apiBaseUrl: telegram.server.url },
    write: (text, more = {}) => bot.write({ from: OWNER, text, ...more }),
    texts: () => bot.sent.map(({ text }) => text),
  });
}

async function bind({ binding = {}, script = echo, ready = true }, platform) {
  const { token, address, write, texts, bot } = platform;
  const entry = (workspace) => ({
    ...{ id: 'phone', enabled: true, credentialRef: 'BOT_TOKEN', workspace },
    ...address,
    ...binding,
  });
  const rows = (workspace) => [{ id: 'dsh-channels', config: { bindings: [entry(workspace)] } }];
  const host = await hostWith({ credentials: { BOT_TOKEN: token }, rows, script });

  const status = async () => (await host.call('dsh-channels/status'))[0];
  const channel = {
    ...platform,
    host,
    rows,
    status,
    reaches: (expected) => eventually(async () => expect(await status()).toMatchObject(expected)),
    hears: (...expected) => eventually(() => expect(texts()).toEqual(expected)),
    /** Every receipt has ended and every message is sent. Only Telegram can tell that it has nothing more to offer. */
    quiet: async () => {
      if (bot) await eventually(() => expect(bot.updates.unconfirmed).toEqual([]));
      await channel.reaches({ state: 'running', working: 0, waitingToSend: 0 });
    },
    /** Gives what the bot said in reply. On a rig, it must say something. */
    ask: async (text, more = {}) => {
      const before = texts().length;
      write(text, more);
      if (!bot) await eventually(() => expect(texts().length).toBeGreaterThan(before));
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
      await host.call('dsh-channels/secrets/set', { ref: 'BOT_TOKEN', value });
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
