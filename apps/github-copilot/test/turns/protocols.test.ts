import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { initiatorsOf, PROTOCOLS, repliesIn, startCopilotHost, useToolOnce } from '../copilot-host.ts';

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

let rig;
beforeAll(async () => {
  rig = await startCopilotHost({
    env: { OPENAI_PROJECT_ID: 'proj_private', ANTHROPIC_API_KEY: 'sk-private' },
  });
});
beforeEach(() => {
  rig.takeRequests();
  rig.copilot.chats.script = useToolOnce;
});

const reasoningIn = ({ conversation }) => conversation.items.filter(({ kind }) => kind === 'reasoning');
const visionOf = (requests) => requests.map(({ headers }) => headers['copilot-vision-request']);

function sendImage(session) {
  const content = [{ type: 'image', mediaType: 'image/png', data: PNG }];
  return rig.host.rpc('session.prompt', { sessionId: session.id, mode: 'queue', content });
}

describe.each(PROTOCOLS)('$path', ({ model, path }) => {
  test('a turn calls a tool, replays its reasoning and records what each request cost', async () => {
    const session = await rig.session(model, 'high');
    const turn = await session.ask('Greet me');
    expect(turn).toMatchObject({ text: 'It said 你好 🌱', reason: { kind: 'completed' } });

    const requests = rig.takeRequests();
    expect(requests).toMatchObject([{ path }, { path, conversation: { effort: 'high' } }]);
    expect(initiatorsOf(requests)).toEqual(['user', 'agent']);
    expect(requests[0].conversation.toolNames).toContain('bash');
    expect(requests[0].conversation.items[0]).toMatchObject({
      kind: 'system',
      text: expect.stringMatching(/\w/),
    });
    expect(requests.map((request) => reasoningIn(request).length)).toEqual([0, 1]);
    expect(JSON.stringify(requests.map(({ headers }) => headers))).not.toMatch(/private|x-api-key|stainless/);
    expect(rig.host.output).not.toContain('without its reasoning');

    const bill = requests.map(({ nanoAiu }) => nanoAiu);
    expect(Math.min(...bill)).toBeGreaterThan(0);
    expect((await rig.ledger(session)).map(({ nanoAiu }) => nanoAiu)).toEqual(bill);
    expect(repliesIn(turn).map(({ source }) => source.replayState.response.copilot.credits.nanoAiu)).toEqual(
      bill,
    );
  });

  test('text reaches the session while the reply is still open', async () => {
    const rest = Promise.withResolvers();
    rig.copilot.chats.script = () => ({
      text: (async function* () {
        yield 'First words';
        yield await rest.promise;
      })(),
    });
    const session = await rig.session(model);
    await session.send('Go');
    await eventually(async () => expect(JSON.stringify(await session.events())).toContain('First words'));
    rest.resolve(', then more');
    expect((await session.finishedTurn()).text).toBe('First words, then more');
  });

  test.each(['dropped', 'truncated'])('a %s reply is retried, and its cost is unknown', async (fault) => {
    rig.copilot.chats.script = () => 'Whole';
    rig.copilot.chats.faults.push(fault);
    const session = await rig.session(model);
    expect(await session.ask('Go')).toMatchObject({ text: 'Whole', reason: { kind: 'completed' } });

    const requests = rig.takeRequests();
    expect(initiatorsOf(requests)).toEqual(['user', 'agent']);
    expect(await rig.ledger(session)).toMatchObject([
      { nanoAiu: null, unknownBecause: 'unfinished' },
      { nanoAiu: requests[1].nanoAiu, unknownBecause: null },
    ]);
  });

  test('a reply with no receipt costs an unknown amount, never 0', async () => {
    rig.copilot.chats.script = () => 'Free?';
    rig.copilot.chats.faults.push('no-receipt');
    const session = await rig.session(model);
    await session.ask('Go');
    expect(await rig.ledger(session)).toMatchObject([{ nanoAiu: null, unknownBecause: 'not-reported' }]);
  });

  test('C10: every request that holds an image from the user says so', async () => {
    rig.copilot.chats.script = () => 'Seen';
    const session = await rig.session(model);
    await session.ask('No image yet');
    await sendImage(session);
    await session.finishedTurn();
    expect((await session.ask('Only text')).reason).toEqual({ kind: 'completed' });

    const requests = rig.takeRequests();
    expect(requests.map(({ conversation }) => conversation.hasImage)).toEqual([false, true, true]);
    expect(visionOf(requests)).toEqual([undefined, 'true', 'true']);
  });

  test('C10: so does one that holds an image from a tool', async () => {
    await writeFile(join(rig.host.workspace, 'dot.png'), Buffer.from(PNG, 'base64'));
    rig.copilot.chats.script = ({ toolResults }) =>
      toolResults.length > 0
        ? 'Seen'
        : { toolCalls: [{ name: 'read_image', arguments: { file_path: 'dot.png' } }] };
    expect((await (await rig.session(model)).ask('Look')).text).toBe('Seen');

    const requests = rig.takeRequests();
    expect(visionOf(requests)).toEqual([undefined, 'true']);
    expect(initiatorsOf(requests)).toEqual(['user', 'agent']);
  });
});

test('Responses replays reasoning when no effort is chosen, and sends none when that is chosen', async () => {
  await (await rig.session('rowan-responses')).ask('Greet me');
  const [, followUp] = rig.takeRequests();
  expect(followUp.conversation.effort).toBeUndefined();
  expect(reasoningIn(followUp)).toHaveLength(1);

  await (await rig.session('rowan-responses', 'none')).ask('Greet me');
  expect(rig.takeRequests()[0].conversation.effort).toBe('none');
});

test('a model that thinks on a budget gets one inside its bounds', async () => {
  expect((await (await rig.session('birch-budget', 'high')).ask('Greet me')).reason.kind).toBe('completed');
  const [, followUp] = rig.takeRequests();
  expect(followUp.conversation).toMatchObject({ thinkingBudget: 12_000, effort: undefined });
  expect(reasoningIn(followUp)).toHaveLength(1);
});

test('one conversation moves through every protocol and back, with its tool pairs', async () => {
  const session = await rig.host.newSession();
  await session.selectModel('deepseek-official', 'deepseek-v4-flash');
  rig.host.model.script = useToolOnce;
  await session.ask('Greet me');
  const [chat, responses, messages] = PROTOCOLS;
  for (const { model } of [responses, messages, chat, responses, chat, messages]) {
    await session.selectModel('copilot', model, 'low');
    expect(await session.ask('Again')).toMatchObject({
      text: 'It said 你好 🌱',
      reason: { kind: 'completed' },
    });
  }
  const { items } = rig.takeRequests().at(-1).conversation;
  expect(items.filter(({ kind }) => kind === 'result')).toHaveLength(7);
});

test('stopping a reply closes its connection, and records a request of unknown cost', async () => {
  rig.copilot.chats.script = () => 'Before the stall';
  rig.copilot.chats.faults.push('stalled');
  const session = await rig.session();
  await session.send('Go');
  await eventually(async () => expect(JSON.stringify(await session.events())).toContain('Before the stall'));
  await rig.host.rpc('session.cancel', { sessionId: session.id });

  expect((await session.finishedTurn()).reason.kind).toBe('aborted');
  expect(await rig.ledger(session)).toMatchObject([{ nanoAiu: null, unknownBecause: 'unfinished' }]);
  await eventually(() => expect(rig.copilot.chats.log.filter(({ open }) => open)).toEqual([]));
});

test('a request over the byte limit is told how much of it is images', async () => {
  rig.copilot.chats.maxRequestBytes = 100;
  const session = await rig.session();
  await sendImage(session);
  const { error } = (await session.finishedTurn()).reason;
  rig.copilot.chats.maxRequestBytes = Infinity;
  expect(error.code).toBe('CONTEXT_WINDOW_EXCEEDED');
  expect(error.message).toMatch(/\d of 1 image/);
});

test('reasoning is still replayed after a restart', async () => {
  const session = await rig.session('rowan-responses', 'low');
  await session.ask('Greet me');
  await rig.host.kill();
  await rig.host.start();
  expect((await session.ask('Again')).reason.kind).toBe('completed');
  expect(reasoningIn(rig.takeRequests()[2])).toHaveLength(2);
});
