/** Each kind of write but the ledger's lines, under a kill and on a full disk. */
import { appendFile, glob, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { CLIENT_IDS, newAccount } from '@dsh-tack/stand-ins/copilot';
import { afterTest, eventually } from '@dsh-tack/testkit';
import { lineOf } from '../src/credits/ledger/charge.ts';
import { repliesIn, startCopilotHost } from './copilot-host.ts';

const DAY_MS = 86_400_000;
const other = newAccount({ login: 'other' });

let rig, account, session, message;
beforeAll(async () => {
  rig = await startCopilotHost({ token: null, config: { localDiagnostics: true } });
  account = (await rig.signIn(CLIENT_IDS.oauthApp)).id;
  session = await rig.session('auto-balance');
  await rig.call('chooseAccount', { session: session.id, account });
  message = repliesIn(await session.ask('hi')).at(-1).id;
  await rig.titled(session);
});

const ofSession = (operation, input) => rig.call(operation, { session: session.id, ...input });
const history = () => rig.call('creditHistory', { days: 30, timeZone: 'UTC' });
const signInState = async () => (await rig.call('status')).signIn;

async function approve(clientId = CLIENT_IDS.oauthApp) {
  await rig.call('startSignIn', { clientId, domain: 'github.com' });
  rig.copilot.login.decide((await signInState()).userCode, other);
}

/** Its digest is written when a host first reads it. */
async function writePastDay(daysAgo) {
  const at = new Date(Date.now() - daysAgo * DAY_MS).toISOString();
  const line = lineOf({ at, initiator: 'user', unit: 'credits', hasUsage: true, nanoAiu: 5 });
  await writeFile(join(rig.host.home, 'github-copilot/credits', `${at.slice(0, 10)}.jsonl`), `${line}\n`);
  return { day: at.slice(0, 10), nano: 5 };
}

/** DSH never removes the lock that a failed write of its settings or credentials leaves. */
async function unlock() {
  for await (const name of glob(['*.lock', '.*.lock'], { cwd: rig.host.home }))
    await rm(join(rig.host.home, name));
}

describe('a kill', () => {
  const stored = async () => ({
    accounts: (await rig.call('status')).accounts,
    choice: await ofSession('sessionAccount'),
    policy: await ofSession('sessionContinuation'),
    evidence: await ofSession('evidence', { message }),
    firstDraw: (await ofSession('allocations')).observations[0],
    diagnostics: (await rig.call('diagnostics')).exported,
    tokens: await readFile(join(rig.host.home, '.credentials.yaml'), 'utf8'),
  });

  async function killAt(where, act) {
    const disk = rig.host.breakDisk({ ...where, effect: 'kill' });
    const acted = act().catch(() => undefined);
    await disk.struck();
    await acted;
    await unlock();
    await rig.host.start();
  }

  test.each([
    ['a new account', { path: 'settings.yaml', containing: 'other' }, approve],
    [
      'a choice of account',
      { path: 'session-accounts' },
      () => ofSession('chooseAccount', { account: null }),
    ],
    [
      'a policy',
      { path: 'github-copilot/continuation' },
      () => ofSession('chooseContinuation', { on: false }),
    ],
    [
      'the diagnostics',
      { path: 'storages/', containing: 'identity' },
      () => rig.call('identity', { account }),
    ],
  ])('during the write of %s leaves what was stored', async (_what, where, act) => {
    const before = await stored();
    await killAt(where, act);
    expect(await stored()).toEqual(before);
  });

  test('during the write of a new token leaves its account listed, to sign in again', async () => {
    const before = await stored();
    await killAt({ path: '.credentials', containing: 'gho_' }, approve);
    const cutShort = expect.objectContaining({ name: 'other', signedOut: true });
    expect(await stored()).toEqual({ ...before, accounts: [...before.accounts, cutShort] });

    const { id } = await rig.signIn(CLIENT_IDS.oauthApp, 'github.com', other);
    expect((await rig.call('identity', { account: id })).login).toBe('other');
    await rig.call('removeAccount', { account: id });
  });

  test('during the write of a digest costs no charge', async () => {
    const row = await writePastDay(3);
    await killAt({ path: 'github-copilot/credits', containing: 'slots' }, history);
    expect((await history()).rows[0]).toMatchObject(row);
  });

  test('during the write of a draw, or of a reply with its evidence, costs no earlier one', async () => {
    const { evidence, firstDraw } = await stored();
    await killAt({ path: 'github-copilot/auto' }, () => session.ask('hi'));
    let disk;
    rig.copilot.chats.script = () => {
      disk ??= rig.host.breakDisk({ path: session.id, effect: 'kill' });
      return 'OK';
    };
    await session.ask('hi').catch(() => undefined);
    await disk.struck();
    await rig.host.start();

    const turn = await session.ask('hi');
    expect(await ofSession('evidence', { message: repliesIn(turn).at(-1).id })).toMatchObject({
      selection: { requested: 'auto-balance' },
    });
    expect(await stored()).toMatchObject({ evidence, firstDraw });
    expect((await ofSession('allocations')).observations).toHaveLength(3);
  });
});

describe('on a full disk', () => {
  function fill(where) {
    const disk = rig.host.breakDisk({ ...where, effect: 'full' });
    afterTest(disk.mend);
    return disk;
  }

  test.each([
    { path: '.credentials', containing: 'gho_' },
    { path: 'settings.yaml', containing: 'other' },
  ])('a granted token that $path refuses is held, and saved later', async (where) => {
    const disk = fill(where);
    await approve();
    await eventually(async () =>
      expect(await signInState()).toMatchObject({
        phase: 'unsaved',
        problem: { message: expect.stringContaining('space') },
      }),
    );
    expect((await rig.call('status')).accounts).toHaveLength(1);
    disk.mend();
    await rig.call('saveSignIn');
    const added = (await signInState()).account;
    expect((await rig.call('identity', { account: added })).login).toBe('other');
    await rig.call('removeAccount', { account: added });
  });

  test('a draw, a count and a digest fail nothing', async () => {
    for (const path of ['github-copilot/auto', 'storages/']) {
      const disk = fill({ path, containing: path === 'storages/' ? 'identity' : '' });
      await rig.call('identity', { account });
      expect((await session.ask('hi')).text).toBe('OK');
      await disk.struck();
    }
    expect((await rig.call('diagnostics')).storage).toBe('failing');
    const row = await writePastDay(40);
    const disk = fill({ path: 'github-copilot/credits', containing: 'slots' });
    expect((await rig.call('creditHistory', { days: 90, timeZone: 'UTC' })).rows[0]).toMatchObject(row);
    await disk.struck();
    await rig.call('identity', { account });
    expect((await rig.call('diagnostics')).storage).toBe('ok');
  });

  test('a refreshed token and a refusal of reasoning hold, and are saved once there is room', async () => {
    const { login, chats } = rig.copilot;
    const reasoned = await rig.session('rowan-responses', 'high');
    await reasoned.ask('Go');
    await rig.titled(reasoned);
    chats.scopes.reconnect(rig.copilot.account);
    fill({ path: 'github-copilot/continuation' });
    expect((await reasoned.ask('Go')).reason.error.code).toBe('COPILOT_REPLAY_SCOPE');

    login.tokenLifetimeSeconds = 60;
    await rig.signIn(CLIENT_IDS.expiringApp);
    login.tokenLifetimeSeconds = 8 * 3600;
    const disk = fill({ path: '.credentials', containing: 'ghr_' });
    expect((await rig.call('identity', { account })).login).toBe('demo-user');
    await disk.struck();
    disk.mend();
    expect((await reasoned.ask('Go')).text).toBe('OK');

    await rig.host.kill();
    await rig.host.start();
    expect((await reasoned.ask('Go')).text).toBe('OK');
  });
});

test('a choice and a store of diagnostics that are too large count as damaged', async () => {
  // The shared session may hold reasoning that an earlier test made Copilot refuse.
  const fresh = await rig.session('rowan-responses');
  const choose = () => rig.call('chooseAccount', { session: fresh.id, account });
  await choose();
  await fresh.ask('hi');
  await rig.titled(fresh);
  await rig.host.kill();
  const pad = (name, bytes) => appendFile(join(rig.host.home, name), ' '.repeat(bytes));
  await pad('storages/github_copilot_diagnostics.json', 2 ** 24);
  for await (const name of glob('github-copilot/session-accounts/*.json', { cwd: rig.host.home }))
    await pad(name, 2 ** 16);
  await rig.host.start();

  expect((await rig.call('diagnostics')).storage).toBe('unavailable');
  expect((await fresh.ask('hi')).reason.error.message).toContain('choice of account is damaged');
  await choose();
  expect((await fresh.ask('hi')).text).toBe('OK');
});
