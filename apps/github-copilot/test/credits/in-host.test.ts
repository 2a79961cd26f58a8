import { appendFile, readdir, readFile, truncate, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { afterTest, eventually } from '@dsh-tack/testkit';
import { Ledger } from '../../src/credits/ledger/ledger.ts';
import { PROTOCOLS, repliesIn, startCopilotHost, TOKEN_REF, useToolOnce } from '../copilot-host.ts';

const account = `config:${TOKEN_REF}`;
const NO_CAPS = {
  sessionCreditCap: null,
  dailyCreditCap: null,
  sessionRequestCap: null,
  dailyRequestCap: null,
};

let rig;
beforeAll(async () => {
  rig = await startCopilotHost();
  // A subagent takes the model that its parent was created with, which is the default.
  await rig.session();
});
beforeEach(async () => {
  await set(NO_CAPS);
  await billIn('credits');
  rig.copilot.chats.script = () => 'OK';
  rig.takeRequests();
});

async function set(values) {
  const { value } = await rig.call('settings/read');
  const edits = Object.entries(values).map(([key, to]) => ({ path: [key], from: value[key], to }));
  await rig.call('settings/save', { edits });
}

function billIn(billing) {
  rig.copilot.account.billing = billing;
  return rig.call('quota', { account, ask: 'now' });
}

async function opened(model) {
  const session = await rig.session(model);
  await session.ask('Hello');
  await rig.titled(session);
  rig.takeRequests();
  return session;
}

const spentBy = async ({ id }) => (await rig.call('sessionCredits', { session: id })).spent;
const costOf = ({ id }, turn) => rig.call('turnCredits', { session: id, message: repliesIn(turn).at(-1).id });
const delegate = (request) => {
  if (request.prompt.startsWith('Do a part')) return useToolOnce(request);
  if (request.toolResults.length > 0) return 'Done';
  const task = { description: 'One part', prompt: 'Do a part', run_in_background: false };
  return { toolCalls: [{ name: 'subagent', arguments: task }] };
};

const askAside = (main) =>
  rig.host.evaluate(async (ctx, parentId) => {
    const sessionId = crypto.randomUUID();
    ctx.on('dsh-tack/session-lineage', (id) =>
      id === sessionId ? { parentId, typedByPerson: true } : undefined,
    );
    const { agent } = await ctx.agents.create({
      sessionId,
      meta: { cwd: process.cwd(), origin: 'subagent' },
      agentOptions: { provider: 'copilot', model: 'cedar-chat' },
    });
    const content = [{ type: 'text', text: 'By the way' }];
    agent.followup({ id: crypto.randomUUID(), role: 'user', content, source: { kind: 'user' } });
    await agent.whenIdle();
    return agent.session.events.findLast(({ type }) => type === 'turn/end').data.reason;
  }, main.id);

test('a turn costs what its replies, subagent and title were billed, and a session its side chats too', async () => {
  const { account: billed, chats } = rig.copilot;
  const before = billed.spentNanoAiu;
  chats.script = delegate;
  const session = await rig.session();
  const turn = await session.ask('Delegate');
  await rig.titled(session);
  const nano = billed.spentNanoAiu - before;
  chats.script = () => 'OK';
  await askAside(session);
  await session.ask('Thanks');

  const { total, parts, callsWithoutUsage } = await costOf(session, turn);
  expect([total.credits, callsWithoutUsage]).toEqual([{ nano, calls: 5, unknown: 0 }, 0]);
  expect(Object.keys(parts).sort()).toEqual(['session-title', 'subagent', 'turn']);
  expect((await spentBy(session)).session.credits.nano).toBe(billed.spentNanoAiu - before);
});

test.each(PROTOCOLS)('$path: a cut attempt leaves the cost and the usage incomplete', async ({ model }) => {
  const session = await opened(model);
  rig.copilot.chats.faults.push('truncated');
  const cost = await costOf(session, await session.ask('Go'));
  const nano = rig.takeRequests()[1].nanoAiu;
  expect(cost).toMatchObject({ total: { credits: { nano, calls: 2, unknown: 1 } }, callsWithoutUsage: 1 });
});

test('a warm turn under caps makes no other request, and its headers renew the quota', async () => {
  await set({ sessionCreditCap: 1000, dailyCreditCap: 1000 });
  const session = await opened();
  const used = rig.copilot.account.spentNanoAiu / 1e9;
  rig.copilot.world.traffic.length = 0;
  await session.ask('Go');
  expect(await rig.call('quota', { account, ask: 'if-stale' })).toMatchObject({
    quota: { used },
    stale: false,
  });
  expect(rig.copilot.world.traffic).toEqual(['POST /chat/completions']);
});

test('a session cap stops a subagent, its parent and a side chat with no retry, until it is raised', async () => {
  const session = await opened();
  const spent = (await spentBy(session)).session.credits.nano;
  await set({ sessionCreditCap: (spent + 1) / 1e9 });
  rig.copilot.chats.script = delegate;
  const { reason, events } = await session.ask('Delegate');
  expect(reason.error).toMatchObject({
    code: 'CREDIT_CAP',
    message: expect.stringContaining('sessionCreditCap'),
  });
  expect(events.filter(({ type }) => type.includes('retry'))).toEqual([]);
  expect((await askAside(session)).error.code).toBe('CREDIT_CAP');
  expect(rig.takeRequests()).toHaveLength(1);

  rig.copilot.chats.script = () => 'OK';
  expect((await (await rig.session()).ask('Elsewhere')).text).toBe('OK');
  await set({ sessionCreditCap: 1000 });
  expect((await session.ask('Go on')).text).toBe('OK');
});

test('a plan that counts requests is summed and capped in them, and a paid prompt may finish', async () => {
  await billIn('requests');
  await set({ sessionRequestCap: 6, sessionCreditCap: 0 });
  const session = await opened();
  rig.copilot.chats.script = useToolOnce;
  expect((await session.ask('Go')).reason.kind).toBe('completed');
  expect((await session.ask('Again')).reason.error.message).toContain('6 premium requests of your cap of 6');
  expect((await spentBy(session)).session).toMatchObject({
    credits: { calls: 0 },
    requests: { nano: 6e9, unknown: 0 },
  });
  await set({ sessionRequestCap: null, dailyRequestCap: 8 });
  expect((await session.ask('Again')).reason.error.message).toContain('dailyRequestCap');
});

test('prompts that run at once cannot pass a cap in premium requests together', async () => {
  await billIn('requests');
  const sessions = [await opened(), await opened(), await opened()];
  const cap = (await spentBy(sessions[0])).day.requests.nano / 1e9 + 6;
  await set({ dailyRequestCap: cap });
  rig.copilot.chats.faults.push({ status: 400, body: 'A refused prompt gives its room back' });
  await sessions[0].ask('Go');

  const answer = Promise.withResolvers();
  rig.copilot.chats.script = () => answer.promise;
  const turns = sessions.map((session) => session.ask('Go'));
  const first = await Promise.race(turns).finally(() => answer.resolve('OK'));
  expect(first.reason.error.code).toBe('CREDIT_CAP');
  expect((await Promise.all(turns)).filter(({ text }) => text === 'OK')).toHaveLength(2);
  expect((await spentBy(sessions[0])).day.requests.nano).toBe(cap * 1e9);
});

test.each([0, 0.5, 0.999])(
  'a disk that fills at %d of a line loses no charge and doubles none',
  async (written) => {
    const session = await opened();
    const before = (await spentBy(session)).session.credits.calls;
    const disk = rig.host.breakDisk({ path: 'github-copilot/credits', effect: 'full', written });
    expect((await session.ask('Go')).text).toBe('OK');
    await set({ dailyCreditCap: 1000 });
    const { reason } = await session.ask('Go');
    expect(reason.error?.message ?? 'went on').toMatch(
      written < 0.9 ? /cannot be checked.*ENOSPC/ : /went on/,
    );
    disk.mend();
    await session.ask('Go');
    expect((await spentBy(session)).session.credits.calls).toBe(before + rig.takeRequests().length);
  },
);

test('with no cap, what a full disk refuses is counted, shown as unsaved, and outlasts a kill', async () => {
  const session = await opened();
  const { account: billed, chats } = rig.copilot;
  const figures = async (turn) => {
    const [ofSession, ofTurn] = [
      await rig.call('sessionCredits', { session: session.id }),
      await costOf(session, turn),
    ];
    const history = await rig.call('creditHistory', { days: 2, timeZone: 'UTC' });
    return {
      session: ofSession.spent.session.credits,
      turn: ofTurn.total.credits.nano,
      history: history.rows.reduce((total, { nano, unit }) => total + (unit === 'credits' ? nano : 0), 0),
      gaps: [ofSession, ofTurn, history].map(({ unsaved }) => unsaved),
    };
  };
  const before = await figures(await session.ask('Go'));
  const disk = rig.host.breakDisk({ path: 'github-copilot/credits', effect: 'full' });
  afterTest(disk.mend);
  const spent = billed.spentNanoAiu;
  const turn = await session.ask('Go');
  const nano = billed.spentNanoAiu - spent;
  const expected = (unsaved, unknown) => ({
    session: { nano: before.session.nano + nano, calls: before.session.calls + 1 + unknown, unknown },
    turn: nano,
    history: before.history + nano,
    gaps: Array(3).fill(unsaved),
  });
  expect(await figures(turn)).toEqual(expected(1, 0));

  await rig.reconfigure({ scope: 'anew' });
  await eventually(async () => expect((await rig.call('settings/read')).value.scope).toBe('anew'));
  await billIn('credits');
  expect(await figures(turn)).toEqual(expected(1, 0));

  const notes = () => readdir(join(rig.host.home, 'github-copilot/credits/open'));
  chats.faults.push('stalled');
  await session.send('Go');
  // The note that the disk refuses is there for a moment, before the empty one that takes its place.
  await eventually(async () => expect((await notes()).map(extname)).toEqual(['.unsaved', '.unsaved']));
  await rig.host.kill();
  await rig.host.start();
  expect(await figures(turn)).toEqual(expected(2, 1));
  disk.mend();
  expect(await figures(turn)).toEqual(expected(0, 1));
  expect([await notes(), (await costOf(session, turn)).unreadable]).toEqual([[], 0]);
});

test('a cap does not pass over what a later release has spent, or over a day that is too large to read', async () => {
  const session = await opened();
  const file = join(
    rig.host.home,
    'github-copilot/credits',
    `${new Date().toISOString().slice(0, 10)}.jsonl`,
  );
  const before = await readFile(file);
  await appendFile(file, '\n{"format":2}\n');
  await set({ sessionCreditCap: 1000 });
  expect((await session.ask('Go')).reason.error.message).toContain('Update the plugin, or clear the cap');
  await truncate(file, 2 ** 29 + 1);
  expect((await session.ask('Go')).reason.error.message).toContain('too large to read');
  await writeFile(file, before);
  expect((await session.ask('Go')).text).toBe('OK');
});

test("a day's cap counts what another process on the same home spends", async () => {
  const session = await opened();
  await set({ dailyCreditCap: ((await spentBy(session)).day.credits.nano + 1) / 1e9 });
  const [line] = await rig.ledger(session);
  const other = new Ledger(join(rig.host.home, 'github-copilot/credits'), console);
  await other.record({ ...line, call: 'other', session: 'other', rootSession: 'other' });
  expect((await session.ask('Go')).reason.error.message).toContain('wait until midnight');
});

test('after a kill during a write the sums stand, and each call that had no line counts once, as unknown', async () => {
  const sessions = [await opened(), await opened(), await opened()];
  const [streaming, unanswered, writing] = sessions;
  const creditsOfAll = () => Promise.all(sessions.map(async (one) => (await spentBy(one)).session.credits));
  const before = await creditsOfAll();
  const notes = join(rig.host.home, 'github-copilot/credits/open');
  const noted = (count) =>
    eventually(async () => {
      const whole = (await readdir(notes)).filter((name) => name.endsWith('.json'));
      expect([whole.length, rig.copilot.chats.log.length]).toEqual([count, count]);
    });
  const answer = Promise.withResolvers();

  rig.copilot.chats.faults.push('stalled', 'unanswered');
  await streaming.send('Go');
  await noted(1);
  await unanswered.send('Go');
  await noted(2);
  rig.copilot.chats.script = () => answer.promise;
  await writing.send('Go');
  await noted(3);
  const disk = rig.host.breakDisk({ path: 'github-copilot/credits', effect: 'kill' });
  answer.resolve('OK');
  expect(await disk.struck()).toMatch(/jsonl$/);
  disk.mend();

  await rig.host.start();
  expect(await creditsOfAll()).toEqual(before.map((sum) => ({ ...sum, calls: sum.calls + 1, unknown: 1 })));
  expect(await readdir(notes)).toEqual([]);
});

test('a call that is killed as soon as its request arrives counts, as unknown', async () => {
  const session = await opened();
  const before = (await spentBy(session)).session.credits;
  const killed = Promise.withResolvers();
  rig.copilot.chats.script = () => {
    // The host answers only once it has left the task that sent the request.
    killed.resolve(rig.host.evaluate(() => null).then(() => rig.host.kill()));
    return killed.promise.then(() => 'OK');
  };
  await session.send('Go').catch(() => undefined);
  await killed.promise;
  await rig.host.start();
  expect((await spentBy(session)).session.credits).toEqual({
    ...before,
    calls: before.calls + 1,
    unknown: 1,
  });
});
