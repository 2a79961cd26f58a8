import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { Prompts } from '../../src/turns/initiator.ts';
import { initiatorsOf, PNG, startCopilotHost, useToolOnce } from '../copilot-host.ts';

const person = { id: 'p', role: 'user', source: { kind: 'user' } };
const typedInPage = { id: 'page', role: 'user', source: { kind: 'user', rpcId: 'r' } };
const task = { id: 'task', role: 'user', source: { kind: 'user' } };
const context = { id: 'c', role: 'user', source: { kind: 'plugin', plugin: 'x' } };
const reply = { id: 'a', role: 'assistant', source: { kind: 'model' } };
const result = { id: 't', role: 'user', source: { kind: 'tool' } };

function promptsEntered() {
  const prompts = new Prompts();
  for (const { id } of [typedInPage, person]) prompts.entered('s', id);
  return prompts;
}

test.each([
  ['a prompt with context after it', { messages: [person, context] }, 'p'],
  ['a tool result', { messages: [person, reply, result] }, undefined],
  ['a message that steers a running turn', { messages: [reply, result, person] }, 'p'],
  ['a notice that wakes the agent', { messages: [person, reply, context] }, undefined],
  ['the newer of two unanswered prompts', { messages: [typedInPage, person] }, 'p'],
  ['compaction', { messages: [person], purpose: 'compaction' }, undefined],
  ["a subagent's task", { messages: [task] }, undefined],
  ['no messages', { messages: [] }, undefined],
])('the prompt behind %s', (_name, request, expected) => {
  expect(promptsEntered().unannouncedIn({}, { ...request, sessionId: 's' })).toBe(expected);
});

test('a prompt stays unannounced until it is accepted, even if compaction has replaced it', () => {
  const [prompts, turn] = [promptsEntered(), {}];
  const ask = (...messages) => prompts.unannouncedIn(turn, { messages, sessionId: 's' });
  expect([ask(person), ask(person), ask(context)]).toEqual(['p', 'p', 'p']);
  prompts.accepted('s', 'p');
  expect([ask(person), ask(context), ask(typedInPage)]).toEqual([undefined, undefined, undefined]);
  prompts.entered('s', 'page');
  expect(ask(person, reply, typedInPage)).toBe('page');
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

  const run = (session, line, images = []) =>
    rig.host.evaluate(
      async (ctx, [id, line, images]) =>
        (await ctx.commands.execute(ctx.agents.get(id), line, images, new AbortController().signal)).result
          .kind,
      [session.id, line, images],
    );

  /** Lets `count` requests through, and then fails one, which ends a goal's rounds. */
  async function initiatorsAfter(session, count, act, script = () => 'OK') {
    let left = count;
    rig.copilot.chats.script = (request) => (left-- > 0 ? script(request) : { status: 400 });
    await act();
    await eventually(() => expect(left).toBe(-1));
    await rig.host.evaluate((ctx, id) => ctx.agents.get(id).whenIdle(), session.id);
    return initiatorsOf(rig.takeRequests());
  }

  test('a goal is one prompt when a person sets it and one when they resume it, however many rounds follow', async () => {
    const session = await rig.session();
    const rounds = (act) => initiatorsAfter(session, 2, act);
    const once = ['user', 'agent', 'agent'];
    expect(await rounds(() => run(session, '/goal Tidy up'))).toEqual(once);
    await run(session, '/goal pause');
    await run(session, '/goal edit Tidy up more');
    expect(await rounds(() => run(session, '/goal resume'))).toEqual(once);
    const resumeByButton = (ctx, id) => {
      const agent = ctx.agents.get(id);
      const { id: goal, revision } = ctx.goals.get(agent);
      ctx.goals.resume(agent, { id: goal, revision });
    };
    expect(await rounds(() => rig.host.evaluate(resumeByButton, session.id))).toEqual(once);
    await run(session, '/goal clear');
    const images = [{ mediaType: 'image/png', data: PNG }];
    expect(await rounds(() => run(session, '/goal Match this', images))).toEqual(once);
  });

  test('a goal that the model sets belongs to the prompt that it answers', async () => {
    const session = await rig.session();
    const replies = [{ toolCalls: [{ name: 'create_goal', arguments: { objective: 'Tidy up' } }] }];
    const script = () => replies.shift() ?? 'OK';
    const initiators = await initiatorsAfter(session, 3, () => session.send('Keep at it'), script);
    expect(initiators).toEqual(['user', 'agent', 'agent', 'agent']);
  });

  test('a command that starts a turn is one prompt, and a notice that arrives while it runs is none', async () => {
    const session = await rig.session();
    const lines = ['/plan Draw it up', '/ask-twice', '/slow'];
    await rig.host.evaluate(
      async (ctx, [id, lines]) => {
        const agent = ctx.agents.get(id);
        const notify = () =>
          agent.followup({
            id: crypto.randomUUID(),
            role: 'user',
            content: [{ type: 'text', text: 'Look' }],
            source: { kind: 'plugin', plugin: 'x' },
          });
        const later = async (work) => {
          await new Promise(setImmediate);
          await work();
          return { kind: 'success' };
        };
        const askTwice = () => later(() => [notify(), notify()]);
        ctx.commands.register({ name: 'ask-twice', description: 'Asks', handler: askTwice });
        ctx.commands.register({ name: 'slow', description: 'Waits', handler: () => later(() => null) });
        for (const line of lines) {
          if (line === '/slow') setImmediate(notify);
          await ctx.commands.execute(agent, line, [], new AbortController().signal);
          await agent.whenIdle();
        }
      },
      [session.id, lines],
    );
    expect(initiatorsOf(rig.takeRequests())).toEqual(['user', 'user', 'agent', 'agent']);
  });

  test('a message that steers a turn, one that waits for it and one that names a skill are a prompt each', async () => {
    const skill = join(rig.host.workspace, '.agents/skills/greet');
    await mkdir(skill, { recursive: true });
    await writeFile(join(skill, 'SKILL.md'), '---\nname: greet\ndescription: Greets\n---\nSay ahoy.');
    const session = await rig.session();
    const held = Promise.withResolvers();
    const replies = [held.promise];
    rig.copilot.chats.script = () => replies.shift() ?? 'OK';
    await session.send('Go');
    await eventually(() => expect(replies).toEqual([]));
    await session.send('/greet them afterwards');
    await session.send('Be brief', 'steer');
    held.resolve(useToolOnce({ toolResults: [] }));
    await rig.host.evaluate((ctx, id) => ctx.agents.get(id).whenIdle(), session.id);

    const requests = rig.takeRequests();
    expect(initiatorsOf(requests)).toEqual(['user', 'user', 'user']);
    expect(JSON.stringify(requests.at(-1).conversation)).toContain('Say ahoy.');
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
