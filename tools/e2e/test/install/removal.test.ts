import { expect, test } from '@jest/globals';
import { APPS, eventually, openApp, openSession, tarballOf, TestSession } from '@dsh-tack/testkit';
import { OWNER, startAllFive } from '../all-five.ts';
import { bindingRuns, doMainJobs, script } from './main-jobs.ts';
import { dshPlugin, nameOf, packagesIn } from './profile.ts';

const SETTINGS = [
  ['better-harness', { path: ['homes', 'codex'], to: '/elsewhere' }],
  ['dsh-channels', { path: ['bindings', 'phone', 'owners', '77'], to: '77' }],
  ['github-copilot', { path: ['proxyUrl'], to: 'http://127.0.0.1:9' }],
  ['github-tools', { path: ['maxRetries'], to: 1 }],
  ['side-chat', { path: ['recentTurns'], to: 7 }],
];

const storedSessions = (host) =>
  host.evaluate(async (ctx) => (await ctx.sessionPersistence.list()).map(({ id }) => id).sort());

/** What a user would miss. */
const stateOf = async (host, main) => ({
  settings: await Promise.all(SETTINGS.map(([namespace]) => host.call(`${namespace}/settings/read`))),
  credits: await host.call('github-copilot/sessionCredits', { session: main.id }),
  chats: await host.call('side-chat/list'),
});

async function saveSettings(host) {
  for (const [namespace, { path, to }] of SETTINGS) {
    const { value } = await host.call(`${namespace}/settings/read`);
    const edits = [{ path, from: value[path.join('.')], to }];
    expect(await host.call(`${namespace}/settings/save`, { edits })).toMatchObject({ conflicts: [] });
  }
}

test('tarballs work; removing leaves every session opening; installing again finds settings and data', async () => {
  const install = (home) => dshPlugin(home, ['add', ...APPS.map(tarballOf)]);
  const scene = await startAllFive({ script, plugins: [], install });
  const { host, bot } = scene;
  const { main } = await doMainJobs(scene);
  await saveSettings(host);
  const state = await stateOf(host, main);
  const sessions = await storedSessions(host);
  expect(sessions).toHaveLength(3);

  // The user's patch file and settings go on naming what is removed. Copilot goes first and alone, since the sessions
  // of the other plugins ran on it.
  const others = APPS.filter((app) => app !== 'github-copilot');
  for (const [removed, left] of [
    [['github-copilot'], others],
    [others, []],
  ]) {
    await host.stop();
    await dshPlugin(host.home, ['remove', ...removed.map(nameOf)]);
    expect(await packagesIn(host.home)).toEqual(left.map(nameOf));
    await host.start();
    for (const sessionId of sessions) {
      expect(JSON.stringify(await host.rpc('session.history', { sessionId }))).toContain('SHOP-README');
    }
  }

  // With no plugin left, the page shows a session, and those that ran on Copilot go on with another model.
  const page = await openApp(host);
  await openSession(page);
  await page.getByText('SHOP-README').last().waitFor();
  for (const id of sessions.filter((each) => !each.startsWith('side-chat-'))) {
    const session = new TestSession(host, id);
    await session.selectModel('deepseek-official', 'deepseek-v4-flash');
    expect((await session.ask('Still there?')).text).toBe('OK');
    expect(JSON.stringify(host.model.requests.at(-1).body)).toContain('SHOP-README');
  }
  await page.close();

  await host.stop();
  await install(host.home);
  await host.start();
  expect(await stateOf(host, main)).toEqual(state);
  await bindingRuns(host);
  bot.write({ from: OWNER, text: 'Back again' });
  await eventually(() => expect(bot.sent.slice(1).map(({ text }) => text)).toEqual(['OK']));
  expect(JSON.stringify(host.model.requests.at(-1).body)).toMatch(/Look around.*Back again/);
}, 240_000);
