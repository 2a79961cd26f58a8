import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { chatModel } from '@dsh-tack/stand-ins/copilot';
import { eventually } from '@dsh-tack/testkit';
import { initiatorsOf, PROTOCOLS } from '../copilot-host.ts';
import { startWireHost } from './wire-host.ts';

const REPLY = '你好 🌱';
const MODELS = PROTOCOLS.map(({ model }) => model);

let rig;
let chats;
beforeAll(async () => {
  const models = PROTOCOLS.flatMap(({ model, path }) =>
    [model, `cold-${model}`].map((id) => chatModel(id, id, [path])),
  );
  const tight = chatModel('tight', 'Tight', ['/responses']);
  tight.capabilities.limits.max_context_window_tokens = 128_000;
  rig = await startWireHost({ account: { models: [...models, tight] } });
  ({ chats } = rig.copilot);
  await onEach();
});
beforeEach(async () => {
  await rig.reset();
  chats.script = () => REPLY;
});

/** Runs one call on each protocol at once. */
function onEach(fault, plan) {
  if (fault) chats.faults.push(...MODELS.map(() => fault));
  return Promise.all(MODELS.map((model) => rig.stream(model, plan)));
}

const thrice = (outcome) => MODELS.map(() => outcome);
const failed = (code, words) => ({ kind: 'error', failure: { code, message: expect.stringMatching(words) } });
const allClosed = () => eventually(() => expect(chats.log.filter(({ open }) => open)).toEqual([]));
const retriesIn = (events) =>
  events.filter(({ type }) => type === 'llm/retry').map(({ data }) => data.failure.code);

/** An error inside a reply that began with 200, in a form that all three protocols read. */
const errorEvent = (message) => ({
  status: 200,
  body: `event: error\ndata: ${JSON.stringify({ type: 'error', error: { message } })}\n\n`,
});

test('a reply that Copilot finishes with "error" is a fault of the server', async () => {
  chats.faults.push({ status: 200, body: 'data: {"choices":[{"delta":{},"finish_reason":"error"}]}\n\n' });
  expect(await rig.stream('cedar-chat')).toMatchObject(failed('SERVER', 'could not finish'));
});

describe('on every protocol', () => {
  test.each([
    ['dropped', failed('TRANSPORT', 'broke')],
    ['truncated', failed('TRANSPORT', 'broke off')],
    ['cut-in-character', { ...failed('TRANSPORT', 'broke off'), text: '' }],
    ['bytewise', { kind: 'stop', text: REPLY }],
    [{ status: 200, body: '' }, failed('TRANSPORT', 'broke off')],
    [{ status: 200, body: '<html>\0</html>\n\n' }, failed('TRANSPORT', 'broke off')],
    [{ status: 200, body: 'event: message_start\ndata: <html>\n\n' }, failed('TRANSPORT', 'broke off')],
    [errorEvent('invalid_request: no JSON schema'), failed('INVALID_REQUEST', 'no JSON schema')],
    [errorEvent('invalid_encrypted_content'), failed('COPILOT_REPLAY_SCOPE', 'invalid_encrypted_content')],
    [{ status: 408, body: '' }, failed('TIMEOUT', 'gave up waiting')],
    [{ status: 413, body: '' }, failed('CONTEXT_WINDOW_EXCEEDED', 'cannot take')],
  ])('the fault %j', async (fault, outcome) => {
    expect(await onEach(fault)).toMatchObject(thrice(outcome));
    expect(rig.takeRequests()).toHaveLength(3);
  });

  test('an event that never ends fails at the limit', async () => {
    expect(await onEach({ status: 200, body: `data: ${'x'.repeat(17 * 2 ** 20)}` })).toMatchObject(
      thrice(failed('INVALID_RESPONSE', 'larger than 16 MiB')),
    );
  });

  test.each([
    ['stalled', true, 'did not answer within 1 s'],
    ['unanswered', true, 'did not answer within 1 s'],
    ['heartbeats', true, 'no output for 2 s'],
    ['heartbeats', false, 'no output for 1 s'],
    ['unanswered', false, 'no output for 1 s'],
  ])('%s with chatStreamLiveness %s is a timeout: %s', async (fault, chatStreamLiveness, words) => {
    await rig.set({ chatStreamLiveness, chatStreamIdleTimeoutMs: 1000 });
    expect(await onEach(fault)).toMatchObject(thrice(failed('TIMEOUT', words)));
    await allClosed();
  });

  test('neither deadline counts the time that a consumer takes, or the length of a lively reply', async () => {
    await rig.set({ chatStreamIdleTimeoutMs: 1000 });
    chats.script = () => ({
      text: (async function* () {
        for (let piece = 0; piece < 22; piece += 1) yield sleep(100, '.');
      })(),
    });
    expect(await onEach(undefined, { pauseMs: 2100 })).toEqual(
      thrice({ kind: 'stop', text: '.'.repeat(22) }),
    );
  });

  test.each([
    ['start', undefined, 0],
    ['block-start', 'stalled', 3],
    ['text-delta', 'stalled', 3],
  ])('an abort at %s ends the call and its connection', async (abortAt, fault, requests) => {
    expect(await onEach(fault, { abortAt })).toMatchObject(thrice({ kind: 'aborted' }));
    await allClosed();
    expect(rig.takeRequests()).toHaveLength(requests);
  });
});

test('responsesOmitTemperature drops the temperature on Responses only', async () => {
  const temperatures = async () => {
    await onEach(undefined, { temperature: 0 });
    return Object.fromEntries(rig.takeRequests().map(({ path, temperature }) => [path, temperature]));
  };
  expect(await temperatures()).toEqual({ '/chat/completions': 0, '/responses': 0, '/v1/messages': 0 });
  await rig.set({ responsesOmitTemperature: true });
  expect(await temperatures()).toEqual({ '/chat/completions': 0, '/v1/messages': 0 });
});

describe.each(MODELS)('a session on %s', (model) => {
  test('goes on after a stop at each stage, and after a refused size', async () => {
    const session = await rig.session(model);
    for (const fault of ['unanswered', 'heartbeats', 'stalled']) {
      chats.faults.push(fault);
      await session.send('Go');
      await eventually(() => expect(chats.faults).toEqual([]));
      await rig.host.rpc('session.cancel', { sessionId: session.id });
      expect((await session.finishedTurn()).reason.kind).toBe('aborted');
      await allClosed();
    }
    chats.maxRequestBytes = 100;
    const { reason } = await session.ask('Go');
    chats.maxRequestBytes = Infinity;
    expect(reason.error.code).toBe('CONTEXT_WINDOW_EXCEEDED');
    expect((await session.ask('Again')).text).toBe(REPLY);
  });

  test('resends once without a temperature that the model refuses, for one charge, and remembers', async () => {
    chats.takeNoTemperature.add(`cold-${model}`);
    const session = await rig.session(`cold-${model}`);
    await rig.host.evaluate((ctx, id) => {
      ctx.on('agent/request', async ({ agent }, next) => ({
        ...(await next()),
        ...(agent.id === id && { temperature: 0 }),
      }));
    }, session.id);
    const before = rig.copilot.account.premiumRequests;
    expect((await session.ask('Go')).text).toBe(REPLY);
    expect(rig.copilot.account.premiumRequests - before).toBe(3);
    await session.ask('Again');

    const requests = rig.takeRequests();
    expect(requests.map(({ temperature }) => temperature)).toEqual([0, undefined, undefined]);
    expect(initiatorsOf(requests)).toEqual(['user', 'user', 'user']);
    expect(await rig.ledger(session)).toHaveLength(2);
  });
});

test('the host retries a silent stream, a cut character and a 408', async () => {
  await rig.set({ chatStreamLiveness: false, chatStreamIdleTimeoutMs: 1500 });
  const faults = ['heartbeats', 'cut-in-character', { status: 408, body: '' }];
  const sessions = await Promise.all(MODELS.map((model) => rig.session(model)));
  chats.faults.push(...faults);
  const turns = await Promise.all(sessions.map((session) => session.ask('Go')));
  expect(turns).toMatchObject(thrice({ text: REPLY }));
  expect(turns.flatMap(({ events }) => retriesIn(events)).sort()).toEqual([
    'TIMEOUT',
    'TIMEOUT',
    'TRANSPORT',
  ]);
});

test('a long prompt lowers the output limit only where the two share a window', async () => {
  for (const model of ['tight', 'rowan-responses']) await rig.stream(model, { text: 'word '.repeat(68_000) });
  const [shared, apart] = rig.takeRequests().map(({ conversation }) => conversation.maxOutputTokens);
  expect(shared).toBeLessThan(32_000);
  expect(apart).toBe(32_000);
});

test('a 408 gives sizes and milestones, and no content', async () => {
  const body = '{"error":{"message":"Timed out reading request body","code":"user_request_timeout"}}';
  const facts =
    /bytes: \d+ of conversation, \d+ of instructions; prepared at [\d,]+ ms, connected at [\d,]+ ms and refused at/;
  const outcomes = await onEach({ status: 408, body }, { text: 'A private plan', system: 'Private rules' });
  expect(outcomes).toMatchObject(thrice(failed('TIMEOUT', facts)));
  expect(JSON.stringify(outcomes)).not.toMatch(/private/i);
});

describe('responsesRequestCompression', () => {
  const text = '你好, world. '.repeat(18_000);
  const encodings = () => rig.takeRequests().map(({ path, headers }) => [path, headers['content-encoding']]);

  test('is off by default, and then applies to large Responses requests only', async () => {
    await rig.stream('rowan-responses', { text });
    expect(encodings()).toEqual([['/responses', undefined]]);

    await rig.set({ responsesRequestCompression: true });
    await rig.stream('rowan-responses');
    expect(encodings()).toEqual([['/responses', undefined]]);
    chats.script = ({ prompt }) => String(prompt === text);
    expect(await onEach(undefined, { text })).toMatchObject(thrice({ text: 'true' }));
    expect(encodings().filter(([, encoding]) => encoding)).toEqual([['/responses', 'gzip']]);
  });

  test('a refused gzip is not resent plain, and a 408 tells both sizes', async () => {
    await rig.set({ responsesRequestCompression: true });
    const before = rig.count('POST /responses');
    chats.takesGzip = false;
    const refused = await rig.stream('rowan-responses', { text });
    chats.takesGzip = true;
    expect(refused).toMatchObject(failed('INVALID_REQUEST', 'Turn responsesRequestCompression off'));
    expect(rig.count('POST /responses') - before).toBe(1);

    chats.faults.push({ status: 408, body: '' });
    const { failure } = await rig.stream('rowan-responses', { text });
    const { 'content-length': sent } = rig.takeRequests()[0].headers;
    expect(failure.message.replaceAll(',', '')).toMatch(
      RegExp(`of 270\\d{3} bytes.* sent as ${sent} bytes of gzip`),
    );
  });
});
