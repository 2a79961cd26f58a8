import { hash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { CLIENT_IDS, newAccount } from '@dsh-tack/stand-ins/copilot';
import { afterTest, eventually, TestSession } from '@dsh-tack/testkit';
import { PROTOCOLS, repliesIn, startCopilotHost, useToolOnce } from '../copilot-host.ts';
import { runCommand } from './commands.ts';

const EFFORT = 'high';
let rig, work, older;

beforeAll(async () => {
  rig = await startCopilotHost({ token: null });
  // A session from before the plugin was first used.
  older = await rig.host.newSession();
  await older.ask('Hello');
  await rig.reconfigure({ autoSemanticAssessment: false });
  await eventually(async () =>
    expect((await rig.call('settings/read')).value.autoSemanticAssessment).toBe(false),
  );
  await rig.signIn(CLIENT_IDS.oauthApp);
  work = (await rig.signIn(CLIENT_IDS.oauthApp, 'github.com', newAccount({ login: 'at-work' }))).id;
});
afterEach(() => {
  rig.copilot.chats.script = () => 'OK';
});

const choose = ({ id }, account) => rig.call('chooseAccount', { session: id, account });
const setPolicy = ({ id }, on) => rig.call('chooseContinuation', { session: id, on });
const isOn = async ({ id }) => (await rig.call('sessionContinuation', { session: id })).on;
const forkOf = async ({ id }) =>
  new TestSession(rig.host, (await rig.host.rpc('session.fork', { sessionId: id })).sessionId);
const reconnect = () => rig.copilot.chats.scopes.reconnect(rig.copilot.account);
const itemsOf = ({ conversation }, wanted) => conversation.items.filter(({ kind }) => kind === wanted);
const reasoningSent = () => rig.takeRequests().map((request) => itemsOf(request, 'reasoning').length);
const errorOf = async (session) => (await session.ask('More')).reason.error;

/** A session whose first turn holds reasoning. */
async function begun(model = 'rowan-responses', on = undefined) {
  const session = await rig.session(model, EFFORT);
  if (on !== undefined) await setPolicy(session, on);
  await session.ask('Go. '.repeat(500));
  rig.takeRequests();
  return session;
}

test.each(PROTOCOLS)('C4 on $path: the next account gets text and tool pairs only', async ({ model }) => {
  rig.copilot.chats.script = useToolOnce;
  const session = await begun(model, false);
  const stored = repliesIn({ events: await session.events() });
  rig.copilot.chats.script = () => 'OK';
  await choose(session, work);

  expect(await errorOf(session)).toMatchObject({
    code: 'COPILOT_REPLAY_SCOPE',
    message: expect.stringMatching(/earlier reasoning.*Pick another model.*visible-history continuation/),
  });
  await setPolicy(session, true);
  const [refused, ...resent] = rig.takeRequests();
  expect([itemsOf(refused, 'reasoning').length, resent]).toEqual([2, []]);

  expect((await session.ask('More')).text).toBe('OK');
  const [request] = rig.takeRequests();
  expect(request.account.login).toBe('at-work');
  expect(itemsOf(request, 'reasoning')).toEqual([]);
  expect(new Set(request.conversation.itemIds).intersection(new Set(refused.conversation.itemIds)).size).toBe(
    0,
  );
  expect(itemsOf(request, 'assistant').map(({ text }) => text)).toContain('It said 你好 🌱');
  expect([...itemsOf(request, 'call'), ...itemsOf(request, 'result')].map(({ id }) => id)).toEqual(
    Array(2).fill(stored[0].content.at(-1).id.split('|')[0]),
  );
  expect(repliesIn({ events: await session.events() }).slice(0, 2)).toEqual(stored);
  expect((await rig.call('status')).accounts).toMatchObject(
    Array(2).fill({ signedOut: false, problem: null }),
  );
});

test('a new session switches back and forth, and each account gets its own reasoning', async () => {
  const session = await begun();
  for (const account of [null, work, work, null]) {
    await choose(session, account);
    expect((await session.ask('More')).text).toBe('OK');
  }
  expect(reasoningSent()).toEqual([1, 0, 1, 2]);
});

test('with it off, another model and the first account both still work', async () => {
  const session = await begun('rowan-responses', false);
  await choose(session, work);
  expect((await errorOf(session)).code).toBe('COPILOT_REPLAY_SCOPE');
  await session.selectModel('copilot', 'cedar-chat');
  expect((await session.ask('More')).text).toBe('OK');
  await choose(session, null);
  await session.selectModel('copilot', 'rowan-responses');
  expect((await session.ask('More')).text).toBe('OK');
  expect(reasoningSent()).toEqual([1, 0, 1]);
});

test('the command turns it on and off, and where there are no commands its words do as a message', async () => {
  const session = await begun();
  await choose(session, work);
  expect((await runCommand(rig, session, '/copilot-continuation  OFF ')).text).toContain('is off');
  expect((await runCommand(rig, session, '/copilot-continuation maybe')).kind).toBe('error');
  const { reason } = await session.ask('What does /copilot-continuation on do?');
  expect(reason.error.message).toContain('by sending /copilot-continuation on');
  expect([(await session.ask('／Copilot-continuation on.')).text, await isOn(session)]).toEqual(['OK', true]);
  expect(reasoningSent()).toEqual([1, 0]);
});

test('a change in the middle of a turn waits for the next', async () => {
  const session = await begun();
  await choose(session, work);
  rig.copilot.chats.script = async (request) => {
    await setPolicy(session, false);
    return useToolOnce(request);
  };
  expect((await session.ask('More')).reason.kind).toBe('completed');
  expect((await errorOf(session)).code).toBe('COPILOT_REPLAY_SCOPE');
});

test('a seeded subagent follows its parent, and cannot choose', async () => {
  const session = await begun();
  await choose(session, work);
  const child = await rig.host.evaluate(async (ctx, parentSession) => {
    const { events: seed, header } = ctx.sessions.get(parentSession);
    const { agent } = await ctx.agents.create({
      sessionId: crypto.randomUUID(),
      meta: { cwd: header.cwd, origin: 'subagent', parentSession, seedLength: seed.length },
      seed,
      agentOptions: { provider: 'copilot', model: 'rowan-responses' },
    });
    const content = [{ type: 'text', text: 'Go on' }];
    agent.followup({ id: crypto.randomUUID(), role: 'user', content, source: { kind: 'user' } });
    await agent.whenIdle();
    return { id: agent.id };
  }, session.id);

  const [request] = rig.takeRequests();
  expect([itemsOf(request, 'assistant').length, itemsOf(request, 'reasoning').length]).toEqual([1, 0]);
  expect(await rig.call('sessionContinuation', { session: child.id })).toEqual({
    on: true,
    followsParent: true,
  });
  await expect(setPolicy(child, false)).rejects.toMatchObject({ code: 'follows-parent' });
});

test('compaction follows the policy, and /copilot-compact does without reasoning once', async () => {
  const [on, off] = [await begun(), await begun('rowan-responses', false)];
  for (const session of [on, off]) {
    await choose(session, work);
    await session.ask('More');
  }
  rig.takeRequests();
  expect((await runCommand(rig, on, '/compact')).text).toMatch(/^Compacted/);
  expect((await runCommand(rig, off, '/compact')).kind).toBe('error');
  expect((await runCommand(rig, off, '/copilot-compact')).text).toContain('To agree');
  expect((await runCommand(rig, off, '/copilot-compact  Visible History ')).text).toMatch(/^Compacted/);
  expect(reasoningSent()).toEqual([0, 1, 0]);
  expect(await isOn(off)).toBe(false);
  expect((await off.ask('More')).text).toBe('OK');
});

test('an older session and a fork are not enrolled unasked, and an unknown one cannot choose', async () => {
  const session = await begun();
  const unasked = await forkOf(session);
  await setPolicy(session, true);
  const agreed = await forkOf(session);
  await eventually(() => readFile(fileOf(agreed)));
  await setPolicy(session, false);
  expect(await Promise.all([older, unasked, agreed].map(isOn))).toEqual([false, false, true]);
  await expect(setPolicy({ id: 'nobody' }, true)).rejects.toMatchObject({ code: 'no-session' });
});

test('on a full disk turns go on, and a choice is refused and changes nothing', async () => {
  const session = await begun();
  const disk = rig.host.breakDisk({ path: join(rig.host.home, 'github-copilot'), effect: 'full' });
  afterTest(disk.mend);
  await expect(setPolicy(session, false)).rejects.toThrow(/space/);
  await expect(choose(session, work)).rejects.toThrow(/space/);
  await session.selectModel('copilot', 'auto-balance');
  expect([(await session.ask('Thanks')).text, await isOn(session)]).toEqual(['OK', true]);
  expect(rig.takeRequests().map(({ account }) => account.login)).toEqual(['demo-user']);
});

const fileOf = ({ id }, folder = 'continuation') =>
  join(rig.host.home, 'github-copilot', folder, `${hash('sha256', id)}.json`);

test('a damaged choice of account stops turns until the account is chosen again', async () => {
  const session = await begun();
  await choose(session, work);
  await writeFile(fileOf(session, 'session-accounts'), '{"format":1,"acc');
  expect((await errorOf(session)).message).toContain('Choose its account again');
  expect(await rig.call('sessionAccount', { session: session.id })).toMatchObject({ account: null });
  await choose(session, work);
  expect((await session.ask('More')).text).toBe('OK');
});

test('a refusal on the same account is never resent unasked, and its remedy outlasts a crash', async () => {
  const sessions = [];
  for (const { model } of PROTOCOLS) sessions.push(await begun(model));
  const damaged = await begun();
  reconnect();
  for (const session of sessions) expect((await errorOf(session)).message).toContain('Try again');
  expect(reasoningSent()).toEqual([1, 1, 1]);

  const blank = await rig.host.newSession();
  await rig.call('settings/save', { edits: [{ path: ['continuationDefault'], from: true, to: false }] });
  expect([await isOn(blank), await isOn(await rig.host.newSession())]).toEqual([true, false]);
  await writeFile(fileOf(damaged), '{"format":2}');
  await rig.host.kill();
  await rig.host.start();

  for (const session of sessions) {
    expect([(await session.ask('More')).text, (await session.ask('More')).text]).toEqual(['OK', 'OK']);
    expect(reasoningSent()).toEqual([0, 1]);
  }
  expect((await errorOf(damaged)).message).toContain('turn on');
  await expect(setPolicy(damaged, true)).rejects.toThrow('later release');
  expect(await readFile(fileOf(damaged), 'utf8')).toBe('{"format":2}');
  await writeFile(fileOf(damaged), '{"format":1,"o');
  await setPolicy(damaged, true);
  expect((await damaged.ask('More')).text).toBe('OK');
});
