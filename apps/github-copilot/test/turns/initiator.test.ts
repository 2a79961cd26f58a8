import { beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { Prompts } from '../../src/turns/initiator.ts';
import { initiatorsOf, startCopilotHost, useToolOnce } from '../copilot-host.ts';

const person = { id: 'p', role: 'user', source: { kind: 'user' } };
const typedInPage = { id: 'page', role: 'user', source: { kind: 'user', rpcId: 'r' } };
const context = { id: 'c', role: 'user', source: { kind: 'plugin', plugin: 'x' } };
const reply = { id: 'a', role: 'assistant', source: { kind: 'model' } };
const result = { id: 't', role: 'user', source: { kind: 'tool' } };

function promptsEntered() {
  const prompts = new Prompts();
  for (const { id } of [person, typedInPage]) prompts.entered(id);
  return prompts;
}

test.each([
  ['a prompt with context after it', { messages: [person, context] }, true, 'p'],
  ['a tool result', { messages: [person, reply, result] }, true, undefined],
  ['a message that steers a running turn', { messages: [reply, result, person] }, true, 'p'],
  ['a notice that wakes the agent', { messages: [person, reply, context] }, true, undefined],
  ['the newer of two unanswered prompts', { messages: [typedInPage, person] }, true, 'p'],
  ['compaction', { messages: [person], purpose: 'compaction' }, true, undefined],
  ["a subagent's task", { messages: [person] }, false, undefined],
  ['a message typed into a subagent', { messages: [person, reply, typedInPage] }, false, 'page'],
  ['no messages', { messages: [] }, true, undefined],
])('the prompt behind %s', (_name, request, typedByPerson, expected) => {
  expect(promptsEntered().unannouncedIn({}, { ...request, sessionId: 's' }, typedByPerson)).toBe(expected);
});

test('a prompt stays unannounced until it is accepted, even if compaction has replaced it', () => {
  const [prompts, turn] = [promptsEntered(), {}];
  const ask = (...messages) => prompts.unannouncedIn(turn, { messages, sessionId: 's' }, true);
  expect([ask(person), ask(person), ask(context)]).toEqual(['p', 'p', 'p']);
  prompts.accepted('p');
  expect([ask(person), ask(context), ask(person, reply, typedInPage)]).toEqual([
    undefined,
    undefined,
    'page',
  ]);
});

describe('in the host', () => {
  let rig;
  beforeAll(async () => {
    rig = await startCopilotHost();
    await rig.session();
  });
  beforeEach(() => {
    rig.takeRequests();
    rig.copilot.chats.script = () => 'OK';
  });

  const delegateTo = (count) => (request) => {
    if (request.prompt.startsWith('Do a part')) return useToolOnce(request);
    if (request.toolResults.length > 0 || !request.prompt.includes('Delegate')) return 'Done';
    const task = { description: 'One part', prompt: 'Do a part', run_in_background: false };
    return { toolCalls: Array.from({ length: count }, () => ({ name: 'subagent', arguments: task })) };
  };

  test('C5: a prompt that starts nine subagents is billed once, and so is the next', async () => {
    const { account, chats } = rig.copilot;
    chats.script = delegateTo(9);
    const session = await rig.session();
    expect((await session.ask('Delegate')).text).toBe('Done');
    await eventually(() => expect(chats.log.some(({ isTitle }) => isTitle)).toBe(true));

    expect(initiatorsOf(chats.log).filter((initiator) => initiator === 'user')).toHaveLength(1);
    expect(rig.takeRequests()).toHaveLength(2 + 9 * 2);
    expect(account.premiumRequests).toBe(3);
    await session.ask('Thanks');
    expect(account.premiumRequests).toBe(6);

    await eventually(async () => {
      const lines = (await rig.ledger()).filter(({ rootSession }) => rootSession === session.id);
      expect(lines.reduce((total, { nanoAiu }) => total + nanoAiu, 0)).toBe(account.spentNanoAiu);
      expect(new Set(lines.map((line) => line.session)).size).toBe(10);
      expect(new Set(lines.map(({ purpose }) => purpose))).toEqual(new Set(['turn', 'session-title']));
      expect(lines.filter(({ initiator }) => initiator === 'user')).toMatchObject([
        { multiplier: 3 },
        { multiplier: 3 },
      ]);
    });
  });

  test("a side chat's prompt is a person's, and its cost belongs to the main session", async () => {
    const main = await rig.session();
    await rig.host.evaluate(async (ctx, parentId) => {
      ctx.on('dsh-tack/session-lineage', (id) =>
        id === 'side' ? { parentId, typedByPerson: true } : undefined,
      );
      const { agent } = await ctx.agents.create({
        sessionId: 'side',
        meta: { cwd: process.cwd(), origin: 'subagent' },
        agentOptions: { provider: 'copilot', model: 'cedar-chat' },
      });
      const content = [{ type: 'text', text: 'By the way' }];
      agent.followup({ id: crypto.randomUUID(), role: 'user', content, source: { kind: 'user' } });
      await agent.whenIdle();
    }, main.id);

    expect(initiatorsOf(rig.takeRequests())).toEqual(['user']);
    expect(await rig.ledger({ id: 'side' })).toMatchObject([{ rootSession: main.id }]);
  });

  test("a plugin's own question in a session's name is not a person's prompt", async () => {
    const session = await rig.session();
    await rig.host.evaluate(async (ctx, sessionId) => {
      const content = [{ type: 'text', text: 'Review this' }];
      const messages = [{ id: crypto.randomUUID(), role: 'user', content, source: { kind: 'user' } }];
      await Array.fromAsync(
        ctx.llm.stream({ provider: 'copilot', model: 'cedar-chat', sessionId, messages }),
      );
    }, session.id);
    expect(initiatorsOf(rig.takeRequests())).toEqual(['agent']);
  });

  test('a prompt that was paid for but never answered is not paid for again after a restart', async () => {
    const session = await rig.session();
    rig.copilot.chats.faults.push({ status: 200, body: '' }, { status: 400, body: '' });
    await session.ask('Go');
    await rig.titled(session);
    await rig.host.restart();
    await session.selectModel('copilot', 'cedar-chat');
    await rig.host.evaluate(async (ctx, id) => {
      const agent = ctx.agents.get(id);
      const content = [{ type: 'text', text: 'It is time.' }];
      agent.followup({ id: 'notice', role: 'user', content, source: { kind: 'plugin', plugin: 'x' } });
      await agent.whenIdle();
    }, session.id);
    expect(initiatorsOf(rig.takeRequests())).toEqual(['user', 'agent', 'agent']);
  });

  test('an overlong conversation is compacted and resent, and only the prompt counts', async () => {
    const session = await rig.session();
    await session.ask('word '.repeat(40_000));
    await session.ask('More');
    rig.takeRequests();
    const error = {
      code: 'model_max_prompt_tokens_exceeded',
      message: 'prompt token count of 9 exceeds the limit of 8',
    };
    rig.copilot.chats.faults.push({ status: 400, body: JSON.stringify({ error }) });

    expect((await session.ask('And more')).reason).toEqual({ kind: 'completed' });
    expect(initiatorsOf(rig.takeRequests())).toEqual(['user', 'agent', 'user']);
    expect((await rig.ledger()).filter(({ purpose }) => purpose === 'compaction')).toHaveLength(1);
  });

  test('a prompt that never left the machine is still announced when it does', async () => {
    const session = await rig.session();
    const server = rig.copilot.servers.individual;
    await server.close();
    await session.send('Go');
    await eventually(async () =>
      expect(JSON.stringify(await session.events())).toContain('Could not connect'),
    );
    await server.reopen();

    expect((await session.finishedTurn()).text).toBe('OK');
    expect(await rig.ledger(session)).toMatchObject([{ initiator: 'user' }]);
  });
});
