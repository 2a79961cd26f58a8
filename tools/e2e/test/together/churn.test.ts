import { beforeAll, expect, test } from '@jest/globals';
import { APPS, eventually } from '@dsh-tack/testkit';
import { askOnTheSide, OWNER, repository, saveSettings, startAllFive } from '../all-five.ts';
import { bindingRuns } from '../install/main-jobs.ts';

const ROUNDS = 50;
const ROUNDS_BETWEEN_USES = 10;
/** For idle connections to close. */
const SETTLING_MS = 9000;
const CALLS = {
  GITHUB: { name: 'github_get_file_contents', arguments: { ...repository, path: 'README.md' } },
  HARNESS: { name: 'better_harness_sessions', arguments: { view: 'usage-summary' } },
};
const script = ({ prompt, toolResults }) => {
  const call = CALLS[/GITHUB|HARNESS/.exec(prompt)];
  return toolResults[0] ?? (call ? { toolCalls: [call] } : 'OK');
};

let host, bot, main, onCopilot;

/** Each job needs its own plugin and no other: only Copilot's runs on Copilot. */
const PLUGINS = {
  'github-copilot': {
    job: async () => expect((await onCopilot.ask('hello')).text).toBe('OK'),
    reconfigure: (round) => saveSettings(host, 'github-copilot', { dailyCreditCap: 1e6 + round }),
  },
  'github-companion': {
    job: async () => expect((await main.ask('GITHUB')).text).toContain('SHOP-README'),
    reconfigure: (round) => saveSettings(host, 'github-tools', { requestTimeoutMs: 40_000 + round }),
  },
  channels: {
    async job() {
      const before = bot.sent.length;
      await bindingRuns(host);
      bot.write({ from: OWNER, text: 'hello' });
      await eventually(() => expect(bot.sent.slice(before)).toMatchObject([{ text: 'OK' }]));
    },
    async reconfigure(round) {
      const { bindings } = (await host.call('dsh-channels/settings/read')).value;
      const apiBaseUrl = bindings[0].apiBaseUrl.replace(
        /127\.0\.0\.1|localhost/,
        round % 2 ? 'localhost' : '127.0.0.1',
      );
      await saveSettings(host, 'dsh-channels', { bindings: [{ ...bindings[0], apiBaseUrl }] });
    },
  },
  'side-chat': {
    job: async () => expect(await askOnTheSide(host, main.id, 'Why?')).toContain('OK'),
    reconfigure: (round) => saveSettings(host, 'side-chat', { idleMinutes: 20 + round }),
  },
  'better-harness': {
    job: async () => expect((await main.ask('HARNESS')).text).toMatch(/1,?234/),
    reconfigure: (round) => saveSettings(host, 'better-harness', { includeUserHome: round % 2 === 0 }),
  },
};

beforeAll(async () => {
  ({ host, bot } = await startAllFive({
    script,
    provider: 'deepseek-official',
    model: 'deepseek-v4-flash',
    env: {
      NODE_OPTIONS: `--import=${new URL('census.ts', import.meta.url).href}`,
    },
  }));
  host.model.script = script;
  [main, onCopilot] = [await host.newSession(), await host.newSession()];
  await onCopilot.selectModel('copilot', 'rowan-responses');
  await main.selectModel('deepseek-official', 'deepseek-v4-flash');
  for (const { job } of Object.values(PLUGINS)) await job();
});

const setDisabled = (plugin, disabled) =>
  host.evaluate(
    async (ctx, [name, disabled]) => {
      for (const entry of ctx.loader.entries())
        if (entry.options.name.startsWith(name)) await entry.update({ disabled });
      await ctx.loader.await();
    },
    [`@dsh-tack/${plugin}`, disabled],
  );
const census = () => host.evaluate((ctx) => globalThis.census(ctx));

/** The host's own watchers and sockets come and go, so of those only one for each use counts. */
const slackFor = (name) => (name.endsWith(' of the host') ? ROUNDS / ROUNDS_BETWEEN_USES - 1 : 0);

/** All that the plugin started, and whatever else there is more of than before. */
async function leftBehind(plugin, before) {
  return Object.entries(await census()).filter(
    ([name, count]) => name.includes(` of ${plugin}`) || count > (before[name] ?? 0) + slackFor(name),
  );
}

test.each(APPS)(
  `%s leaves nothing behind in ${ROUNDS} rounds, and the others keep working`,
  async (plugin) => {
    const { job, reconfigure } = PLUGINS[plugin];
    await setDisabled(plugin, true);
    const before = await census();
    try {
      for (let round = 0; round < ROUNDS; round += 1) {
        await setDisabled(plugin, false);
        await reconfigure(round);
        if (round % ROUNDS_BETWEEN_USES === 0) await job();
        await setDisabled(plugin, true);
      }
      await eventually(async () => expect(await leftBehind(plugin, before)).toEqual([]), SETTLING_MS);
      for (const [name, other] of Object.entries(PLUGINS)) if (name !== plugin) await other.job();
    } finally {
      await setDisabled(plugin, false);
    }
    await job();
  },
);

test('a plugin that does leave things behind is found out', async () => {
  const before = await census();
  await host.evaluate(async (ctx, port) => {
    const { runInThisContext } = await import('node:vm');
    const leak = (ctx, port) => {
      const timer = setInterval(() => undefined, 60_000).unref();
      const socket = process.getBuiltinModule('net').connect(port, '127.0.0.1');
      const child = process.getBuiltinModule('child_process').spawn('cat');
      ctx.on('session/event', () => undefined);
      process.on('warning', () => undefined);
      ctx.effect(() => () => [clearInterval(timer), socket.destroy(), child.kill()]);
    };
    runInThisContext(String(leak), 'node_modules/@dsh-tack/leaky/index.js')(ctx, port);
  }, new URL(host.url).port);

  expect((await leftBehind('leaky', before)).map(([name]) => name)).toEqual(
    expect.arrayContaining([
      ...['Timeout of leaky', 'TCPWRAP of leaky', 'PROCESSWRAP of leaky'],
      ...['listener of session/event', 'listener of process warning'],
    ]),
  );
});
