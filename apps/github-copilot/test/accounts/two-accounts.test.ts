import { mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { chatModel, CLIENT_IDS, MODELS, newAccount } from '@dsh-tack/stand-ins/copilot';
import { afterTest, eventually, scratchFolder } from '@dsh-tack/testkit';
import { repliesIn, startCopilotHost, useToolOnce } from '../copilot-host.ts';

const atWork = newAccount({
  login: 'at-work',
  models: [
    ...MODELS,
    { ...chatModel('elm-work', 'Elm', ['/chat/completions']), model_picker_category: 'lightweight' },
  ],
});
let rig, own, work;
const signIn = (as, renews) => rig.signIn(CLIENT_IDS.oauthApp, 'github.com', as, renews);

beforeAll(async () => {
  rig = await startCopilotHost({ token: null, account: { login: 'at-home' } });
  own = (await signIn()).id;
  work = (await signIn(atWork)).id;
});
afterEach(async () => {
  rig.copilot.chats.script = () => 'OK';
  for (const folder of Object.keys((await rig.call('status')).bindings)) {
    await rig.call('unbindFolder', { folder });
  }
  await rig.call('makeDefault', { account: own });
  rig.takeRequests();
});

const choose = ({ id }, account) => rig.call('chooseAccount', { session: id, account });
const nextOf = ({ id }) => rig.call('sessionAccount', { session: id });
const forkOf = async ({ id }) => ({ id: (await rig.host.rpc('session.fork', { sessionId: id })).sessionId });
const loginsUsed = () => rig.takeRequests().map(({ account }) => account.login);
const evidenceOf = ({ id }, turn) =>
  rig.call('evidence', { session: id, message: repliesIn(turn).at(-1).id });

/** Runs a prompt in a hidden session, as a side chat does. */
const askOnTheSide = (parent, cwd = rig.host.workspace) =>
  rig.host.evaluate(
    async (ctx, [parentId, cwd]) => {
      const sessionId = crypto.randomUUID();
      ctx.on('dsh-tack/session-lineage', (id) =>
        id === sessionId ? { parentId, typedByPerson: true } : undefined,
      );
      const agentOptions = { provider: 'copilot', model: 'cedar-chat' };
      const { agent } = await ctx.agents.create({
        sessionId,
        meta: { cwd, origin: 'subagent' },
        agentOptions,
      });
      const content = [{ type: 'text', text: 'By the way' }];
      agent.followup({ id: crypto.randomUUID(), role: 'user', content, source: { kind: 'user' } });
      await agent.whenIdle();
      return {
        id: sessionId,
        reason: agent.session.events.findLast(({ type }) => type === 'turn/end').data.reason,
      };
    },
    [parent.id, cwd],
  );

test('adding an account leaves the default, and adding a user again only renews their token', async () => {
  expect(await rig.signIn(CLIENT_IDS.editor, 'github.com', atWork)).toMatchObject({
    id: work,
    outcome: 'renewed',
    clientId: CLIENT_IDS.editor,
  });
  expect(await rig.call('status')).toMatchObject({
    account: { id: own },
    accounts: [{ name: 'at-home' }, { name: 'at-work' }],
  });
});

test('a reauthorisation that another user approves, or that cannot be checked, leaves the account as it was', async () => {
  expect(await signIn(undefined, work)).toMatchObject({ id: own, outcome: 'other-user' });

  await rig.copilot.servers.rest.close();
  await rig.call('startSignIn', { clientId: CLIENT_IDS.oauthApp, domain: 'github.com', renews: work });
  rig.copilot.login.decide((await rig.call('status')).signIn.userCode);
  await eventually(async () => expect((await rig.call('status')).signIn.phase).toBe('unsaved'));
  await rig.copilot.servers.rest.reopen();
  await rig.call('saveSignIn');
  expect((await rig.call('status')).signIn.outcome).toBe('other-user');
  expect((await rig.call('identity', { account: work })).login).toBe('at-work');
});

test('a choice, and the account of a finished turn, survive a crash; other sessions follow the default', async () => {
  const [chooser, follower] = [await rig.session(), await rig.session()];
  await choose(chooser, work);
  const turn = await chooser.ask('Go');
  await follower.ask('Go');
  await rig.host.kill();
  await rig.host.start();

  const shown = { account: { id: work, name: 'at-work', source: 'session' }, turn: 1 };
  expect(await evidenceOf(chooser, turn)).toMatchObject(shown);
  expect(await nextOf(chooser)).toEqual({ account: work, source: 'session', problem: null });
  await askOnTheSide(chooser);
  await chooser.selectModel('copilot', 'maple-messages');
  await chooser.ask('Again');
  expect(loginsUsed()).toEqual(['at-work', 'at-home', 'at-work', 'at-work']);

  await rig.call('makeDefault', { account: work });
  expect(await nextOf(follower)).toMatchObject({ account: work, source: 'default' });
  await rig.call('makeDefault', { account: own });
  await choose(chooser, null);
  expect(await nextOf(chooser)).toMatchObject({ account: own, source: 'default' });
  expect(await evidenceOf(chooser, turn)).toMatchObject(shown);
});

test("a fork starts with its origin's choice, and then keeps its own", async () => {
  const origin = await rig.session();
  await choose(origin, work);
  await origin.ask('Go');
  const fork = await forkOf(origin);
  expect((await nextOf(fork)).account).toBe(work);
  await choose(origin, own);
  expect((await nextOf(fork)).account).toBe(work);
});

const delegate = (request) => {
  if (request.prompt.startsWith('Do a part')) return useToolOnce(request);
  if (request.toolResults.length > 0 || !request.prompt.includes('Delegate')) return 'Done';
  const task = { description: 'One part', prompt: 'Do a part', run_in_background: false };
  return { toolCalls: [{ name: 'subagent', arguments: task }] };
};

test('a fork that nobody has opened, its own fork and the fork of a subagent all keep the choice', async () => {
  // A subagent takes the model that was the default when its parent was created.
  await rig.session();
  const origin = await rig.session();
  await choose(origin, work);
  rig.copilot.chats.script = delegate;
  await origin.ask('Delegate');
  const { session: child } = (await rig.ledger()).find(
    (line) => line.rootSession === origin.id && line.session !== origin.id,
  );
  const fork = await forkOf(origin);
  const forks = [await forkOf(fork), await forkOf({ id: child })];
  const accountsOf = (sessions) => Promise.all(sessions.map(async (one) => (await nextOf(one)).account));
  expect(await accountsOf(forks)).toEqual([work, work]);
  const unopened = await forkOf(origin);
  await choose(origin, own);
  expect(await accountsOf([unopened])).toEqual([work]);
});

test("two hosts on one home see each other's choices, accounts and bindings, and lose none", async () => {
  const [first, second] = [await rig.session(), await rig.session()];
  const twin = rig.host.twin();
  afterTest(() => twin.stop());
  await twin.start();
  const onTwin = (operation, input) => twin.call(`github-copilot/${operation}`, input);
  await onTwin('sessionAccount', { session: first.id });
  await choose(first, work);
  await onTwin('chooseAccount', { session: second.id, account: work });
  expect((await onTwin('sessionAccount', { session: first.id })).account).toBe(work);
  await second.ask('Go');
  expect(loginsUsed()).toEqual(['at-work']);
  await rig.titled(second);

  // The list of accounts and the bindings are settings, which each host reads again when the file changes.
  const third = (await signIn(newAccount({ login: 'third' }))).id;
  await eventually(async () => expect((await onTwin('status')).accounts).toHaveLength(3));
  await onTwin('bindFolder', { folder: rig.host.workspace, account: third });
  await eventually(async () => expect((await nextOf(second)).account).toBe(third));
  await second.ask('Again');
  expect(loginsUsed()).toEqual(['third']);
  await rig.call('removeAccount', { account: third });
  await eventually(async () => expect((await onTwin('status')).accounts).toHaveLength(2));
  expect(Object.values((await onTwin('status')).bindings)).toEqual([third]);
});

test('a switch in the middle of a turn changes neither it nor its subagent, but the next', async () => {
  const session = await rig.session();
  rig.copilot.chats.script = async (request) => {
    await choose(session, work);
    return delegate(request);
  };
  await session.ask('Delegate');
  expect(loginsUsed()).toEqual(Array(4).fill('at-home'));
  await session.selectModel('copilot', 'rowan-responses');
  await session.ask('More');
  expect(loginsUsed()).toEqual(['at-work']);
});

test("the menu holds every account's models, and a turn only those of its own", async () => {
  const ids = (await rig.picker()).models.map(({ id }) => id);
  expect(ids.filter((id) => ['cedar-chat', 'elm-work'].includes(id))).toEqual(['cedar-chat', 'elm-work']);
  const session = await rig.session('elm-work');
  expect((await session.ask('Go')).reason.error.code).toBe('UNKNOWN_MODEL');
  await choose(session, work);
  expect((await session.ask('Go')).text).toBe('OK');
  expect(loginsUsed()).toEqual(['at-work']);
});

test('C8: a spent allowance tries no other account', async () => {
  rig.copilot.chats.faults.push({ status: 429, body: 'quota exceeded' });
  const session = await rig.session();
  expect((await session.ask('Go')).reason.error.code).toBe('QUOTA');
  expect(loginsUsed()).toEqual(['at-home']);
  await rig.titled(session);
});

test('in a bound folder no request uses another account: turn, title, subagent, side chat or compaction', async () => {
  const link = join(await scratchFolder(), 'link');
  await symlink(rig.host.workspace, link);
  const session = await rig.session();
  await choose(session, own);
  await rig.call('bindFolder', { folder: ` ${link}/ `, account: work });
  await expect(choose(session, own)).rejects.toMatchObject({ code: 'bound' });
  rig.takeRequests();

  rig.copilot.chats.script = delegate;
  const turn = await session.ask('Delegate');
  await session.ask('word '.repeat(40_000));
  await session.ask('More');
  rig.copilot.chats.faults.push({ status: 413, body: '' });
  await session.ask('And more');
  const side = await askOnTheSide(session);
  await rig.titled(session);

  expect(new Set(rig.copilot.chats.log.map(({ account }) => account.login))).toEqual(new Set(['at-work']));
  const lines = (await rig.ledger()).filter(({ rootSession }) => rootSession === session.id);
  expect(new Set(lines.map(({ purpose }) => purpose))).toEqual(
    new Set(['turn', 'session-title', 'compaction']),
  );
  expect(new Set(lines.map((line) => line.session)).size).toBe(3);
  expect((await evidenceOf(session, turn)).account.source).toBe('workspace');
  expect(side.reason.kind).toBe('completed');
});

test("Auto's assessment, and a plugin's request that names no session, use the bound account too", async () => {
  await rig.call('bindFolder', { folder: rig.host.workspace, account: work });
  const session = await rig.session('auto-balance');
  await session.ask('Make it work');
  await rig.titled(session);
  await rig.host.evaluate(
    (ctx, id) =>
      ctx.agents.withInitiator(ctx.agents.get(id), async () => {
        const content = [{ type: 'text', text: 'Review this' }];
        const messages = [{ id: crypto.randomUUID(), role: 'user', content, source: { kind: 'user' } }];
        await Array.fromAsync(ctx.llm.stream({ provider: 'copilot', model: 'cedar-chat', messages }));
      }),
    session.id,
  );
  expect(rig.takeRequests().map(({ account, headers }) => [account.login, headers['x-initiator']])).toEqual([
    ['at-work', 'agent'],
    ['at-work', 'user'],
    ['at-work', 'agent'],
  ]);
});

test('a child in a bound folder does not run for a parent on another account, and cannot choose', async () => {
  const folder = join(await scratchFolder(), 'client');
  await mkdir(join(folder, 'src'), { recursive: true });
  await rig.call('bindFolder', { folder, account: work });
  const parent = await rig.session();
  expect((await askOnTheSide(parent, join(folder, 'src'))).reason.error.code).toBe(
    'COPILOT_ACCOUNT_CONFLICT',
  );
  expect(loginsUsed()).toEqual([]);
  await expect(choose(await askOnTheSide(parent), work)).rejects.toMatchObject({ code: 'follows-parent' });
});

test.each(['', 'relative', '/no/such/folder'])('%j cannot be bound', async (folder) => {
  await expect(rig.call('bindFolder', { folder, account: work })).rejects.toMatchObject({
    code: 'no-folder',
  });
});

test('an account is not removed under a running turn', async () => {
  const session = await rig.session();
  await choose(session, work);
  rig.copilot.chats.script = () => rig.call('removeAccount', { account: work }).catch(({ code }) => code);
  expect((await session.ask('Go')).text).toBe('in-use');
  await rig.titled(session);
});

test('a signed-out or removed account stops its sessions and folders until the same user is back', async () => {
  await expect(rig.call('removeAccount', { account: own })).rejects.toMatchObject({ code: 'is-default' });
  const session = await rig.session();
  const refusal = async () => (await session.ask('Go')).reason.error.message;
  await choose(session, work);
  await rig.call('signOut', { account: work });
  expect(await refusal()).toContain('at-work is signed out');
  await expect(rig.call('makeDefault', { account: work })).rejects.toThrow('signed out');
  expect((await rig.call('status')).account.id).toBe(own);
  expect(await signIn(atWork, work)).toMatchObject({ outcome: 'renewed', signedOut: false, problem: null });

  await rig.call('removeAccount', { account: work });
  expect(await refusal()).toContain('has been removed');
  await choose(session, own);
  await rig.call('settings/save', { edits: [{ path: ['workspaceAccounts', rig.host.workspace], to: work }] });
  expect(await refusal()).toContain('is bound to is missing');
  expect(await nextOf(session)).toMatchObject({ account: null, source: 'workspace' });
  expect(loginsUsed()).toEqual([]);

  expect(await signIn(atWork)).toMatchObject({ id: work, outcome: 'added' });
  expect((await session.ask('Go')).text).toBe('OK');
  expect(loginsUsed()).toEqual(['at-work']);
});
