import { beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { newAccount, REFUSALS } from '@dsh-tack/stand-ins/copilot';
import { initiatorsOf, startCopilotHost, TOKEN_REF } from '../copilot-host.ts';

let rig;
beforeAll(async () => {
  rig = await startCopilotHost();
});
beforeEach(() => void rig.takeRequests());

async function turnAfter(fault, model = undefined) {
  rig.copilot.chats.faults.push(fault);
  const session = await rig.session(model);
  return { session, ...(await session.ask('Go')) };
}

const retriesIn = (events) => events.filter(({ type }) => type === 'llm/retry').map(({ data }) => data);

test('C8: a spent allowance that arrives as 429 is sent once, and names the reset date', async () => {
  const { reason, session } = await turnAfter({ status: 429, body: 'quota exceeded\n' });
  expect(reason.error).toMatchObject({ code: 'QUOTA', message: expect.stringContaining('2031-03-01') });
  expect(reason.error.requestId).toMatch(/\w/);
  expect(rig.takeRequests()).toHaveLength(1);
  expect(await rig.ledger(session)).toEqual([]);
});

test('C8: a true rate limit is retried after the delay it asks for', async () => {
  const body = '{"error":{"message":"Slow down","code":"user_global_rate_limited"}}';
  const { text, events } = await turnAfter({ status: 429, body, headers: { 'retry-after': '2' } });
  expect(text).toBe('OK');
  expect(retriesIn(events)).toMatchObject([{ delayMs: 2000 }]);
  expect(initiatorsOf(rig.takeRequests())).toEqual(['user', 'user']);
});

test.each([
  ['a rate limit', { status: 429, body: '' }],
  ['an overload', { status: 503, body: '' }],
  ['a stream that breaks off after it was accepted', 'dropped'],
])('after %s the prompt is charged exactly once', async (_name, fault) => {
  const before = rig.copilot.account.premiumRequests;
  expect((await turnAfter(fault)).text).toBe('OK');
  expect(rig.copilot.account.premiumRequests - before).toBe(3);
});

test('a weekly limit is not waited out, and says when it ends', async () => {
  const body = '{"error":{"message":"No","code":"user_weekly_rate_limited"}}';
  const { reason } = await turnAfter({ status: 429, body, headers: { 'retry-after': '259200' } });
  expect(reason.error).toMatchObject({ code: 'RATE_LIMIT', message: expect.stringContaining('in 3 days') });
  expect(rig.takeRequests()).toHaveLength(1);
});

test('an account whose profile cannot be read still gets its turns, and its quota error', async () => {
  await rig.copilot.servers.rest.close();
  const { reason, session } = await turnAfter({ status: 402, body: '' });
  expect(reason.error.code).toBe('QUOTA');
  expect((await session.ask('Again')).text).toBe('OK');
  await rig.copilot.servers.rest.reopen();
});

describe('each known refusal', () => {
  let session;
  beforeAll(async () => {
    session = await rig.session();
    await session.ask('Go');
    await rig.titled(session);
  });

  test.each(['overloaded', 'uploadTimeout'])('%s is retried', async (name) => {
    rig.copilot.chats.faults.push(REFUSALS[name]);
    expect((await session.ask('Go')).text).toBe('OK');
    expect(initiatorsOf(rig.takeRequests())).toEqual(['user', 'user']);
  });

  test.each(
    Object.entries({
      INVALID_REQUEST: ['unknownModel', 'wrongEndpoint', 'wrongEffort'],
      QUOTA: ['noQuota', 'noFreeQuota', 'noOverage', 'noQuotaAsLimit'],
      RATE_LIMIT: ['modelLimit', 'globalLimit', 'integrationLimit', 'weeklyLimit'],
      CONTEXT_WINDOW_EXCEEDED: ['promptTooLong', 'tooLarge', 'tooLargeBare'],
      AUTH: ['tokenExpired', 'denied'],
      COPILOT_REPLAY_SCOPE: ['foreignItem'],
      COPILOT_WRONG_HOST: ['wrongHost'],
      CONTENT_FILTER: ['filtered'],
      COPILOT_CLIENT_OUTDATED: ['clientTooOld'],
      COPILOT_CANCELLED: ['cancelled'],
    }).flatMap(([code, names]) => names.map((name) => [name, code])),
  )('%s ends the turn as %s, with a cause, a next step and the request id', async (name, code) => {
    const { faults } = rig.copilot.chats;
    faults.push(...Array(9).fill(REFUSALS[name]));
    const { reason, events } = await session.ask('Go');
    faults.length = 0;
    expect(reason.error).toMatchObject({
      code,
      status: REFUSALS[name].status,
      requestId: expect.stringMatching(/\w/),
      message: expect.stringMatching(/\. [A-Z].*\.$/),
    });
    expect(retriesIn(events)).toEqual([]);
  });
});

test.each([
  ['cedar-chat', 'data: {"error":{"message":"The server is overloaded"}}\n\n'],
  ['maple-messages', 'event: error\ndata: {"type":"error","error":{"type":"overloaded_error"}}\n\n'],
  ['rowan-responses', 'data: {"type":"response.failed","response":{"error":{"code":"server_error"}}}\n\n'],
  ['cedar-chat', '<html>Sign in to this network</html>'],
  ['maple-messages', ''],
])('%s is retried after the stream %j', async (model, body) => {
  expect((await turnAfter({ status: 200, body }, model)).text).toBe('OK');
});

test('a redirect is not followed', async () => {
  const location = `${rig.copilot.servers.business.url}/chat/completions`;
  expect((await turnAfter({ status: 307, body: '', headers: { location } })).reason.error.status).toBe(307);
  expect(rig.takeRequests()).toHaveLength(1);
});

test("the reason for a 403 stays on the account until a request succeeds, as the host's chat hides it", async () => {
  const session = await rig.session();
  await session.ask('Go');
  await rig.titled(session);
  rig.copilot.chats.faults.push({ status: 403, body: 'Blocked by policy' });
  expect((await session.ask('More')).reason.error.code).toBe('AUTH');
  expect((await rig.call('status')).account.problem.message).toContain('Blocked by policy');
  await session.ask('Again');
  expect((await rig.call('status')).account.problem).toBeNull();
});

test('a replaced token is used at once, and reasoning from the old account is explained', async () => {
  const session = await rig.session('rowan-responses');
  await session.ask('Go');
  const other = newAccount({ login: 'other' });
  const token = rig.copilot.world.issue('gho', other);
  await rig.host.evaluate((ctx, [ref, value]) => ctx.credentials.set(ref, value), [TOKEN_REF, ` ${token}\n`]);

  expect((await session.ask('Again')).reason.error.code).toBe('COPILOT_REPLAY_SCOPE');
  expect((await rig.call('status')).account.problem).toBeNull();
  await session.selectModel('copilot', 'cedar-chat');
  expect((await session.ask('Again')).text).toBe('OK');
  expect(rig.takeRequests().at(-1).account).toBe(other);
});
