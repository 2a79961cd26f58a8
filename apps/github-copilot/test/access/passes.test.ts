import { beforeAll, describe, expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { hostOf, renewalTime } from '../../src/access/pass.ts';
import { addressesOf } from '../../src/accounts/addresses.ts';
import { initiatorsOf, startCopilotHost } from '../copilot-host.ts';

const EXCHANGE = 'GET /copilot_internal/v2/token';
const dotCom = addressesOf('github.com', {});
const company = addressesOf('acme.ghe.com', {});
const naming = (api) => ({
  token: 'tid=1;proxy-ep=proxy.business.githubcopilot.com;exp=2',
  endpoints: { api },
});

test("a company's account uses the company's hosts", () => {
  expect(company).toMatchObject({
    login: 'https://acme.ghe.com',
    rest: 'https://api.acme.ghe.com',
    copilot: 'https://copilot-api.acme.ghe.com',
  });
});

test.each([
  [naming('https://api.enterprise.githubcopilot.com/'), dotCom, 'https://api.enterprise.githubcopilot.com'],
  [naming(undefined), dotCom, 'https://api.business.githubcopilot.com'],
  [{ token: 'tid=1' }, dotCom, 'https://api.githubcopilot.com'],
  [naming('https://copilot-api.acme.ghe.com'), company, 'https://copilot-api.acme.ghe.com'],
  [
    naming('https://x.example'),
    addressesOf('github.com', { apiBaseUrl: 'https://gate.example' }),
    'https://gate.example',
  ],
])('the host for %j', (exchanged, addresses, expected) => {
  expect(hostOf(exchanged, addresses)).toBe(expected);
});

test.each([
  'http://api.githubcopilot.com',
  'https://notgithubcopilot.com',
  'https://api.githubcopilot.com.example',
  'https://copilot-api.other.ghe.com',
  'http://127.0.0.1',
  'nonsense',
])('%s is no place for a token', (api) => {
  expect(() => hostOf(naming(api), company)).toThrow('your token was not sent there');
});

test('renewal follows the duration, so a wrong clock does not matter', () => {
  expect(renewalTime({ refresh_in: 1500, expires_at: 1 }, 5000)).toBe(1_505_000);
  expect(renewalTime({ expires_at: 1000 }, 5000)).toBe(700_000);
});

describe('an exchanged token', () => {
  let rig;
  beforeAll(async () => {
    const account = { plan: 'enterprise', profilePlan: 'business' };
    rig = await startCopilotHost({ token: 'ghu', account, config: { apiBaseUrl: undefined } });
  });
  const hostsUsed = () => [...new Set(rig.takeRequests().map(({ headers }) => `http://${headers.host}`))];

  test('C2: models and chat use the host that came with the token, also after the profile is read', async () => {
    const { id } = (await rig.call('status')).account;
    expect(await rig.call('identity', { account: id })).toEqual({ login: 'demo-user', plan: 'enterprise' });
    const session = await rig.session();
    expect((await session.ask('Go')).text).toBe('OK');
    expect(hostsUsed()).toEqual([rig.copilot.servers.enterprise.url]);
    await rig.titled(session);
  });

  test('a warm turn makes no request besides the chat', async () => {
    const session = await rig.session();
    await session.ask('Go');
    await rig.titled(session);
    rig.copilot.world.traffic.length = 0;
    await session.ask('Again');
    expect(rig.copilot.world.traffic).toEqual(['POST /chat/completions']);
  });

  test('is renewed once for all the requests that find it expired, and cuts no open stream', async () => {
    const { chats, world } = rig.copilot;
    const end = Promise.withResolvers();
    const slowly = async function* () {
      yield 'Slow';
      yield await end.promise;
    };
    chats.script = ({ prompt }) => (prompt.includes('Dawdle') ? { text: slowly() } : 'OK');
    const [slow, ...others] = [
      await rig.session(),
      await rig.session(),
      await rig.session(),
      await rig.session(),
    ];
    await slow.send('Dawdle');
    await rig.titled(slow);
    await eventually(async () => expect(JSON.stringify(await slow.events())).toContain('Slow'));
    rig.takeRequests();
    world.traffic.length = 0;

    world.advance(3_600_000);
    const turns = await Promise.all(others.map((session) => session.ask('Go')));
    end.resolve(' and whole');
    expect(turns.map(({ text }) => text)).toEqual(['OK', 'OK', 'OK']);
    expect((await slow.finishedTurn()).text).toBe('Slow and whole');
    expect(rig.count(EXCHANGE)).toBe(1);
    expect(initiatorsOf(rig.takeRequests())).toEqual(['user', 'user', 'user']);
    await rig.titled(...others);
  });

  test('is exchanged again when the account has moved to another host', async () => {
    rig.copilot.account.plan = 'business';
    rig.copilot.rest.refreshInSeconds = 0.001;
    const session = await rig.session();
    expect((await session.ask('Go')).text).toBe('OK');
    expect(hostsUsed()).toEqual([rig.copilot.servers.business.url]);
    await rig.titled(session);
  });

  test('is renewed when its time has come, before Copilot refuses it', async () => {
    rig.copilot.world.traffic.length = 0;
    await (await rig.session()).ask('Go');
    expect(rig.copilot.world.traffic[0]).toBe(EXCHANGE);
  });

  test('is resent once only', async () => {
    const expired = { status: 401, body: 'unauthorized: token expired' };
    rig.takeRequests();
    rig.copilot.chats.faults.push(expired, expired);
    expect((await (await rig.session()).ask('Go')).reason.error.code).toBe('AUTH');
    expect(rig.takeRequests()).toHaveLength(2);
  });

  test('is refused to an account with no seat, which is told so', async () => {
    rig.copilot.account.hasSeat = false;
    const { error } = (await (await rig.session()).ask('Go')).reason;
    expect(error).toMatchObject({
      code: 'AUTH',
      message: expect.stringContaining('No access to GitHub Copilot'),
    });
  });
});
