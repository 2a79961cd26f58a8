import { expect, jest, test } from '@jest/globals';
import { Secret } from '@dsh-tack/credentials';
import { Refusal } from '@dsh-tack/stand-ins/photon';
import { afterTest, eventually } from '@dsh-tack/testkit';
import { projectOf, requestGrant } from '../../../src/platforms/imessage/grants.ts';
import { signal, startLine, startPhoton } from './connection.ts';

const NUMBERS = ['+14155550111', '+14155550122'];
const problem = (code, detail = '') => ({ problem: { code, detail: expect.stringContaining(detail) } });

function moveClock(ms) {
  const now = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + ms);
  afterTest(() => now.mockRestore());
}

test('connecting names the account and opens no gRPC call', async () => {
  const shared = await startLine();
  expect(shared.connection.account.id).toBe(shared.project.id);
  expect(shared.photon.calls).toEqual([]);
  const { account } = (await startLine({ numbers: [NUMBERS[0]] })).connection;
  expect(account).toMatchObject({ id: NUMBERS[0], name: NUMBERS[0] });
  expect(account.link('AB 12')).toBe(`sms:${NUMBERS[0]}?&body=AB%2012`);
});

test('accountId picks among dedicated lines, which are named when it does not', async () => {
  const { project, connect } = await startPhoton(NUMBERS);
  await expect(connect()).rejects.toMatchObject(problem('wrong-account', NUMBERS.join(' or ')));
  const connection = await connect({ accountId: '+1 415 555 0122' });
  for (const line of project.lines) line.write({ from: 'dev@example.com', text: line.number });
  const { messages } = await connection.receive({ cursor: {}, since: 0 }, signal);
  expect(messages).toMatchObject([{ text: NUMBERS[1] }]);
  await expect((await startPhoton([])).connect()).rejects.toMatchObject(
    problem('failed', 'no iMessage line'),
  );
});

test("each kind of token is for Photon's own address, and an instance's id cannot name another", async () => {
  const grantFor = (data) => {
    const http = { request: async () => Response.json({ succeed: true, data: { ...data, expiresIn: 60 } }) };
    return requestGrant({ binding: {}, http }, projectOf(new Secret('project:secret')), undefined, signal);
  };
  const dedicated = (id) => ({
    type: 'dedicated',
    auth: { [id]: 't', new: 't' },
    numbers: { [id]: NUMBERS[0], new: null },
  });
  expect((await grantFor({ type: 'shared', token: 't' })).grpcUrl.href).toBe(
    'https://imessage.spectrum.photon.codes/',
  );
  expect((await grantFor(dedicated('one'))).grpcUrl.href).toBe('https://one.imsg.photon.codes/');
  await expect(grantFor(dedicated('localhost/'))).rejects.toMatchObject(problem('reconnecting', 'no token'));
});

test('a server of your own needs grpcUrl too, and is asked nothing without it', async () => {
  const { photon, connect } = await startPhoton();
  await expect(connect({ grpcUrl: undefined })).rejects.toMatchObject(problem('no-grpc-url'));
  expect(photon.cloud.requests).toBe(0);
});

test('a credential of another shape is never sent, and one with stray spaces works', async () => {
  const world = await startPhoton();
  for (world.credential of [world.project.secret, '123456789:AAtelegram', ':secret']) {
    await expect(world.connect()).rejects.toMatchObject(problem('bad-token', 'PROJECT_ID:PROJECT_SECRET'));
  }
  expect(world.photon.cloud.requests).toBe(0);
  world.credential = ` ${world.project.id} : ${world.project.secret}\n`;
  expect((await world.connect()).account.id).toBe(world.project.id);
});

test.each([
  [401, 'bad-token', 0],
  [429, 'rate-limited', 7000],
  [503, 'reconnecting', 0],
])('a login answered with %d is %s', async (status, code, retryAfterMs) => {
  const { photon, connect } = await startPhoton();
  photon.cloud.failWith = status;
  await expect(connect()).rejects.toMatchObject({ ...problem(code), retryAfterMs });
});

test.each([undefined, [NUMBERS[0]]].map((numbers) => ({ numbers })))(
  'calls share one renewal before expiry, and one after tokenExpired (lines: $numbers)',
  async (options) => {
    const { photon, project, line, send } = await startLine(options);
    const sendThree = (round) => Promise.all([1, 2, 3].map((each) => send(`${round} ${each}`)));
    moveClock(project.expiresIn * 810);
    await sendThree('early');
    await eventually(() => expect(photon.cloud.requests).toBe(2));
    moveClock(project.expiresIn * 300);
    await sendThree('renewed');
    expect([photon.cloud.requests, photon.calls.length]).toEqual([2, 6]);

    photon.cloud.expireTokens();
    await sendThree('refused');
    expect([photon.cloud.requests, line.sent.length]).toEqual([3, 9]);
  },
);

test('while the cloud is down the old token serves, and after it a send is unsent', async () => {
  const { photon, project, send } = await startLine();
  await photon.api.close();
  moveClock(project.expiresIn * 900);
  expect(await send('one')).toMatchObject({ outcome: 'sent' });
  moveClock(project.expiresIn * 200);
  expect(await send('two')).toMatchObject({ outcome: 'unsent' });
});

test('a new secret is used at once, and another project or line is another account', async () => {
  const world = await startLine({ numbers: [NUMBERS[0]] });
  const { photon, project, send, receive } = world;
  project.secret = 'the-second-secret';
  world.credential = `${project.id}:a-wrong-secret`;
  await expect(receive()).rejects.toMatchObject(problem('bad-token'));
  world.credential = project.credential;
  expect(await send('one')).toMatchObject({ outcome: 'sent' });

  const other = photon.addProject([NUMBERS[1]]);
  world.credential = other.credential;
  await expect(receive()).rejects.toMatchObject(problem('account-changed'));
  expect(await send('two')).toMatchObject({ outcome: 'unsent' });

  world.credential = project.credential;
  project.lines[0] = other.line;
  photon.cloud.expireTokens();
  await expect(receive()).rejects.toMatchObject(problem('account-changed'));
});

test('a token that is refused again and again costs one renewal a call', async () => {
  const { photon, receive } = await startLine();
  photon.fault = () => new Refusal('UNAUTHENTICATED', 'tokenExpired');
  await expect(receive()).rejects.toMatchObject(problem('bad-token'));
  expect(photon.cloud.requests).toBe(2);
});
