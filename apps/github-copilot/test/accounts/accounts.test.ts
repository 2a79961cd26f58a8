import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { CLIENT_IDS } from '@dsh-tack/stand-ins/copilot';
import { afterTest, eventually } from '@dsh-tack/testkit';
import { credentialRefOf } from '../../src/accounts/account.ts';
import { startCopilotHost } from '../copilot-host.ts';

const EXCHANGE = 'GET /copilot_internal/v2/token';
const TOKEN_ENDPOINT = 'POST /login/oauth/access_token';

let rig;
beforeAll(async () => {
  rig = await startCopilotHost({ token: null });
});
afterEach(async () => {
  const { account } = await rig.call('status');
  if (account) await rig.call('removeAccount', { account: account.id });
  rig.copilot.world.traffic.length = 0;
});

const fileText = (name) => readFile(join(rig.host.home, name), 'utf8');
const phaseBecomes = (phase) =>
  eventually(async () => expect((await rig.call('status')).signIn.phase).toBe(phase));

test('with no account nothing is sent, and asking for a model says how to sign in', async () => {
  expect(await rig.picker()).toEqual({ auto: [], models: [], failure: undefined });
  await expect(rig.session()).rejects.toThrow('Sign in under Settings');
  await expect(rig.call('startSignIn', { clientId: '', domain: 'github.com' })).rejects.toThrow('Client ID');
  expect(rig.copilot.world.traffic).toEqual([]);
});

test.each([
  ['exchanged', CLIENT_IDS.editor, 1, 'vscode-chat'],
  ['sent directly', CLIENT_IDS.oauthApp, 0, undefined],
])('a token that is %s serves a turn', async (_mode, clientId, exchanges, integration) => {
  await rig.signIn(clientId);
  expect((await (await rig.session()).ask('Go')).text).toBe('OK');
  expect(rig.count(EXCHANGE)).toBe(exchanges);
  expect(rig.takeRequests()[0].headers['copilot-integration-id']).toBe(integration);
});

test('an account is an entry in the settings and one secret, and survives a crash until it signs out', async () => {
  const { id } = await rig.signIn(CLIENT_IDS.oauthApp, 'https://Acme.ghe.com/');
  const { value } = await rig.call('settings/read');
  expect(value.accounts).toEqual([
    {
      id,
      domain: 'acme.ghe.com',
      clientId: CLIENT_IDS.oauthApp,
      user: { id: rig.copilot.account.id, login: 'demo-user' },
    },
  ]);
  expect(await fileText('.credentials.yaml')).toContain(`GITHUB_COPILOT_ACCOUNT_${id.toUpperCase()}: gho_`);

  await rig.host.kill();
  await rig.host.start();
  const session = await rig.session();
  expect((await session.ask('Go')).text).toBe('OK');

  await rig.call('signOut', { account: id });
  expect(await fileText('.credentials.yaml')).not.toContain('gho_');
  expect((await rig.picker()).models).toEqual([]);
  expect((await session.ask('Again')).reason.error.code).toBe('MISSING_CREDENTIAL');
});

test('a token that GitHub granted is kept although Copilot and the profile cannot be reached', async () => {
  const { rest, individual } = rig.copilot.servers;
  await Promise.all([rest.close(), individual.close()]);
  const { id, name } = await rig.signIn(CLIENT_IDS.editor);
  await Promise.all([rest.reopen(), individual.reopen()]);
  expect((await (await rig.session()).ask('Go')).text).toBe('OK');

  expect(name).toBeNull();
  await rig.call('identity', { account: id });
  expect((await rig.call('status')).account.name).toBe('demo-user');
});

test('a token that cannot be saved is held until it can', async () => {
  await rig.call('startSignIn', { clientId: CLIENT_IDS.editor, domain: 'github.com' });
  const setSettings = async (text, problem) => {
    await writeFile(join(rig.host.home, 'settings.yaml'), text);
    await eventually(async () => expect((await rig.call('settings/read')).problem).toEqual(problem));
  };
  await setSettings(
    'github-copilot: { mode: sideways }',
    expect.objectContaining({ en: expect.stringContaining('mode') }),
  );
  rig.copilot.login.decide((await rig.call('status')).signIn.userCode);
  await phaseBecomes('unsaved');
  expect(await fileText('.credentials.yaml')).not.toContain('ghu_');

  await setSettings('{}', null);
  await expect(rig.signIn(CLIENT_IDS.editor)).rejects.toMatchObject({ code: 'unsaved' });
  await rig.call('saveSignIn');
  expect((await (await rig.session()).ask('Go')).text).toBe('OK');
});

test('an expiring token is refreshed once for concurrent readers, and the new one is stored', async () => {
  const { login, world } = rig.copilot;
  login.tokenLifetimeSeconds = 60;
  const { id } = await rig.signIn(CLIENT_IDS.expiringApp);
  login.tokenLifetimeSeconds = 8 * 3600;
  world.advance(120_000);
  world.traffic.length = 0;

  const readers = ['identity', 'models', 'identity', 'refreshModels'];
  await Promise.all(readers.map((operation) => rig.call(operation, { account: id })));
  await rig.host.restart();
  expect((await (await rig.session()).ask('Go')).text).toBe('OK');
  expect(rig.count(TOKEN_ENDPOINT)).toBe(1);
});

test('two hosts that refresh one token at once both go on, though it can be refreshed only once', async () => {
  const { login } = rig.copilot;
  const twin = rig.host.twin();
  afterTest(() => twin.stop());
  await twin.start();
  login.tokenLifetimeSeconds = 60;
  const { id } = await rig.signIn(CLIENT_IDS.expiringApp);
  login.tokenLifetimeSeconds = 8 * 3600;
  const isSeen = (ctx, ref) => ctx.credentials.resolve(ref).then(Boolean);
  await eventually(async () => {
    expect((await twin.call('github-copilot/status')).accounts).toHaveLength(1);
    expect(await twin.evaluate(isSeen, credentialRefOf(id))).toBe(true);
  });

  const readers = [rig.host, twin].map((host) => host.call('github-copilot/identity', { account: id }));
  expect(await Promise.all(readers)).toMatchObject([{ login: 'demo-user' }, { login: 'demo-user' }]);
});

test('a token that has not expired yet serves while its refresh cannot be reached', async () => {
  const { login, servers } = rig.copilot;
  login.tokenLifetimeSeconds = 240;
  const { id } = await rig.signIn(CLIENT_IDS.expiringApp);
  await servers.login.close();
  afterTest(() => servers.login.reopen());
  expect((await rig.call('identity', { account: id })).login).toBe('demo-user');
});

test('a sign-in that can no longer be refreshed says so on the account', async () => {
  rig.copilot.login.tokenLifetimeSeconds = 60;
  await rig.signIn(CLIENT_IDS.expiringApp);
  rig.copilot.login.refreshTokens.clear();
  await expect(rig.session()).rejects.toThrow('Your GitHub sign-in has expired');
  expect((await rig.call('status')).account.problem.code).toBe('INVALID_CREDENTIAL');
});

test('a code that is approved after the sign-in was cancelled signs nobody in', async () => {
  const start = async () => {
    await rig.call('startSignIn', { clientId: CLIENT_IDS.editor, domain: 'github.com' });
    return (await rig.call('status')).signIn.userCode;
  };
  const cancelled = await start();
  await rig.call('cancelSignIn');
  await phaseBecomes('idle');
  rig.copilot.login.decide(cancelled);

  rig.copilot.login.decide(await start(), 'denied');
  await phaseBecomes('failed');
  expect(await rig.call('status')).toMatchObject({ account: null, signIn: { problem: { code: 'denied' } } });
});
