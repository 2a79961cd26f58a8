import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { chatModel, MODELS } from '@dsh-tack/stand-ins/copilot';
import { afterTest, eventually, TestSession } from '@dsh-tack/testkit';
import { runCommand } from '../continuation/commands.ts';
import { initiatorsOf, PROTOCOLS, startCopilotHost } from '../copilot-host.ts';

const LIMIT = 128_000;
const roomy = chatModel('roomy', 'Roomy', ['/responses'], { reasoning_effort: ['low'] });
roomy.capabilities.limits = { max_prompt_tokens: 900_000 };

const textsOf = ({ conversation }) => conversation.items.map(({ text }) => text);
const isSummary = (text) => text.includes('compaction engine');
const factsIn = (texts) => [...new Set(texts.join(' ').match(/fact\d+/g))].join(' ');
const FACTS = 'fact1 fact10 fact2 fact20 fact3 fact30';

/** Each prompt's fact is looked up with a tool, whose result is another. Any other answer lists the facts in sight. */
function script({ body: { messages }, prompt, toolResults }) {
  const texts = messages.map(({ content }) => content);
  const [, number] = /^Look up fact(\d)/.exec(prompt) ?? [];
  if (number === undefined || isSummary(texts.at(-1))) return factsIn(texts) || 'OK';
  const command = `echo fact$((${number} * 10))`;
  return toolResults.length > 0
    ? 'OK'
    : { toolCalls: [{ name: 'bash', arguments: { command, description: 'Look' } }] };
}

let rig;
beforeAll(async () => {
  const config = { autoSemanticAssessment: false };
  rig = await startCopilotHost({ account: { models: [...MODELS, roomy] }, config });
});
beforeEach(() => Object.assign(rig.copilot.chats, { script, bytesPerToken: 3.4, maxRequestBytes: Infinity }));

/** Grown on a roomy model. Chinese, which the host counts at under a third of what Copilot does. */
async function sessionOf(tokens, model, agentPreset = undefined) {
  const { sessionId } = await rig.host.rpc('session.create', { cwd: rig.host.workspace, agentPreset });
  const session = new TestSession(rig.host, sessionId);
  await session.selectModel('copilot', 'roomy');
  for (const number of [1, 2, 3])
    await session.ask(`Look up fact${number} ${'字'.repeat((tokens * 3.4) / 9)}`);
  await session.selectModel('copilot', model);
  rig.takeRequests();
  return session;
}

/** For one test. */
async function set(values) {
  const { value } = await rig.call('settings/read');
  const edits = Object.entries(values).map(([key, to]) => ({ path: [key], from: value[key], to }));
  await rig.call('settings/save', { edits });
  const undone = edits.map(({ path, from, to }) => ({ path, from: to, to: from }));
  afterTest(() => rig.call('settings/save', { edits: undone }));
}

const excludeRoomy = () => set({ excludedModelIds: ['roomy'] });

const summariesIn = async (session) =>
  (await session.events()).filter(({ type }) => type === 'compaction/summary');

test.each(PROTOCOLS)(
  'C6: too long to continue and too long to compact, on $path',
  async ({ model, path }) => {
    const session = await sessionOf(141_000, model);
    expect((await session.ask('What do you know?')).text).toBe(FACTS);

    const requests = rig.takeRequests();
    expect(initiatorsOf(requests)).toEqual(['agent', 'agent', 'agent', 'user']);
    expect(requests.filter((request) => request.path !== path || request.promptTokens > LIMIT)).toEqual([]);
    const calls = requests.slice(0, -1);
    expect(calls.map(({ conversation }) => conversation.effort)).toEqual(['low', 'low', 'low']);
    for (const text of calls.map((call) => textsOf(call).join())) {
      expect(text.match(/ result of tool call/g)?.length).toBe(text.match(/#\w+ tool call/g)?.length);
    }

    const charges = (await rig.ledger()).filter(
      (line) => line.session === session.id && line.purpose === 'compaction',
    );
    const total = (rows, field) => rows.reduce((sum, row) => sum + row[field], 0);
    expect([charges.length, total(charges, 'nanoAiu')]).toEqual([3, total(calls, 'nanoAiu')]);
    expect(await summariesIn(session)).toMatchObject([
      { data: { usage: { inputTokens: total(calls, 'promptTokens') } } },
    ]);
  },
);

test('C6: a failed part stores no summary, and /compact then frees the session', async () => {
  const session = await sessionOf(141_000, 'cedar-chat');
  rig.copilot.chats.script = (request) =>
    request.prompt.includes('fact30') ? { status: 503 } : script(request);
  expect((await session.ask('Well?')).reason.error.message).toContain('too long for this model');
  expect(await summariesIn(session)).toEqual([]);

  rig.copilot.chats.script = script;
  expect(await runCommand(rig, session, '/compact')).toMatchObject({ kind: 'success' });
  expect((await session.ask('What do you know?')).text).toBe(FACTS);
});

test.each(['code', 'cordis'])('parts work with the preset %s', async (preset) => {
  const session = await sessionOf(141_000, 'cedar-chat', preset);
  expect((await session.ask('What do you know?')).text).toContain('fact3');
  expect(await summariesIn(session)).toHaveLength(1);
});

test('parts work with Auto, when no model holds the conversation', async () => {
  const session = await sessionOf(141_000, 'auto-balance');
  await excludeRoomy();
  const { text } = await session.ask('What do you know?');
  expect([text, rig.takeRequests().length]).toEqual([FACTS, 4]);
});

test('a body that is too large is met with parts too', async () => {
  const session = await sessionOf(60_000, 'rowan-responses');
  rig.copilot.chats.maxRequestBytes = 150_000;
  expect((await session.ask('What do you know?')).text).toBe(FACTS);
});

test('a conversation that the host counts low is compacted before Copilot refuses it', async () => {
  const session = await sessionOf(60_000, 'cedar-chat');
  await session.ask('Hello');
  expect(await summariesIn(session)).toEqual([]);
  const prompt = '字'.repeat(55_000);
  await session.ask(prompt);
  expect(await summariesIn(session)).toHaveLength(1);
  const [, summary, answer] = rig.takeRequests();
  expect(summary.conversation.toolNames).toContain('bash');
  expect(textsOf(answer).at(-1)).toBe(prompt);
});

test.each([
  [{ requestBudgetPressureRatio: 0.3 }, ['low', undefined]],
  [
    { requestBudgetSafetyTokens: 60_000, requestBudgetPressureRatio: 0.6, compactionReasoning: 'preserve' },
    [undefined, undefined],
  ],
  [{ requestBudgetPressureRatio: 0.6 }, [undefined]],
])('with %j, a third of the limit is sent at the efforts %j', async (settings, efforts) => {
  const session = await sessionOf(40_000, 'cedar-chat');
  await set(settings);
  await session.ask('Hello');
  expect(rig.takeRequests().map(({ conversation }) => conversation.effort)).toEqual(efforts);
});

test('without automaticRecovery a summary that is too long is not cut into parts', async () => {
  const session = await sessionOf(141_000, 'cedar-chat');
  await set({ automaticRecovery: false });
  expect((await session.ask('Well?')).reason.error.code).toBe('CONTEXT_WINDOW_EXCEEDED');
  expect(rig.takeRequests().filter(({ promptTokens }) => promptTokens <= LIMIT)).toEqual([]);
});

test('a later step is compacted before its attempt, so that none fails', async () => {
  const session = await sessionOf(95_000, 'cedar-chat');
  rig.copilot.chats.script = (request) => {
    const reply = script(request);
    return reply.toolCalls ? { ...reply, text: '字'.repeat(18_000) } : reply;
  };
  const { reason, events } = await session.ask('Look up fact4');
  expect([reason.kind, (await summariesIn(session)).length]).toEqual(['completed', 1]);
  expect(initiatorsOf(rig.takeRequests())).toEqual(['user', 'agent', 'agent']);
  expect(JSON.stringify(events)).not.toContain('CONTEXT_WINDOW_EXCEEDED');
});

test('without a compaction engine, Auto goes on for as long as Copilot takes it, whatever the estimate', async () => {
  const session = await sessionOf(141_000, 'auto-balance', 'minimal');
  await excludeRoomy();
  rig.copilot.chats.bytesPerToken = 4.5;
  const { reason, events } = await session.ask('What do you know?');
  expect(JSON.stringify(events)).toContain('compacted first');
  expect([reason.kind, initiatorsOf(rig.takeRequests())]).toEqual(['completed', ['user']]);
});

test("another plugin's long question during a turn is not held back", async () => {
  const session = await rig.session();
  const ask = async (ctx, sessionId) => {
    const say = (role, text) => ({
      id: crypto.randomUUID(),
      role,
      source: { kind: 'user' },
      content: [{ type: 'text', text }],
    });
    const messages = [
      say('user', 'word '.repeat(84_000)),
      say('assistant', 'OK'),
      say('user', 'Review this'),
    ];
    const chunks = await Array.fromAsync(
      ctx.llm.stream({ provider: 'copilot', model: 'cedar-chat', sessionId, messages }),
    );
    return chunks.at(-1).reason.kind;
  };
  rig.copilot.chats.script = ({ prompt }) =>
    prompt === 'Review this' ? 'OK' : rig.host.evaluate(ask, session.id);
  expect((await session.ask('Go')).text).toBe('stop');
});

test('a cancel ends every part, and stores no summary', async () => {
  const session = await sessionOf(141_000, 'maple-messages');
  rig.copilot.chats.faults.push('stalled', 'stalled');
  const open = () => rig.copilot.chats.log.filter((request) => request.open);
  await session.send('What do you know?');
  await eventually(() => expect(open()).toHaveLength(2));
  await rig.host.rpc('session.cancel', { sessionId: session.id });

  expect((await session.finishedTurn()).reason.kind).toBe('aborted');
  await eventually(() => expect(open()).toEqual([]));
  expect([rig.takeRequests().length, await summariesIn(session)]).toEqual([2, []]);
});
