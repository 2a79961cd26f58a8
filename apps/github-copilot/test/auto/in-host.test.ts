import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { chatModel } from '@dsh-tack/stand-ins/copilot';
import { afterTest, eventually } from '@dsh-tack/testkit';
import { PNG, initiatorsOf, repliesIn, startCopilotHost, TOKEN_REF, useToolOnce } from '../copilot-host.ts';

const inCategory = (model_picker_category, id, path, multiplier, { limit = 128_000, ...supports } = {}) => {
  const model = { ...chatModel(id, id, [path], supports), model_picker_category, billing: { multiplier } };
  model.capabilities.limits.max_prompt_tokens = limit;
  return model;
};
const STRONG = ['strong-a', 'strong-b', 'strong-c'];
const MODELS = [
  inCategory('lightweight', 'light', '/responses', 0, {
    reasoning_effort: ['none', 'high'],
    vision: false,
    limit: 60_000,
  }),
  inCategory('versatile', 'middle', '/chat/completions', 1),
  inCategory('powerful', 'strong-a', '/v1/messages', 3),
  inCategory('powerful', 'strong-b', '/responses', 3, { limit: 200_000 }),
  inCategory('powerful', 'strong-c', '/chat/completions', 3),
];

let rig;
beforeAll(async () => {
  rig = await startCopilotHost({ account: { models: MODELS } });
});
beforeEach(async () => {
  await set({
    excludedModelIds: [],
    highCostModelIds: [],
    autoPriceWeighting: true,
    autoSemanticAssessment: true,
    autoAllocationEvidence: true,
    followParentModel: false,
  });
  rig.copilot.chats.script = () => 'OK';
});

async function set(values) {
  const { value } = await rig.call('settings/read');
  const edits = Object.entries(values).map(([key, to]) => ({ path: [key], from: value[key], to }));
  await rig.call('settings/save', { edits });
}

/** A session whose title is out of the way. */
async function opened(model) {
  const session = await rig.session(model);
  await session.ask('hi');
  await rig.titled(session);
  rig.takeRequests();
  return session;
}

const modelsAsked = () => rig.takeRequests().map(({ model }) => model);
const isAssessment = ({ toolNames, prompt }) => toolNames.length === 0 && prompt.includes('"task"');
const attribution = (session, turn) =>
  rig.call('attribution', { session: session.id, message: repliesIn(turn).at(-1).id });
const allocations = (session) => rig.call('allocations', { session: session.id });

test('the picker offers three kinds of Auto, with the window that every category can meet', async () => {
  const { auto } = await rig.picker();
  expect(auto.map(({ name }) => name)).toEqual([
    'Auto · Efficiency',
    'Auto · Balance',
    'Auto · Intelligence',
  ]);
  const described = await rig.host.evaluate((ctx) => ctx.llm.resolveModelInfo('copilot', 'auto-balance'));
  expect(described).toMatchObject({ context: { contextWindow: 60_000 }, inputModalities: ['text', 'image'] });
  expect(described.reasoning).toBeUndefined();
});

test('a draw weighs High cost, and prices unless that is off', async () => {
  const { account } = rig.copilot;
  const offer = (models) => {
    account.models = models;
    return rig.call('refreshModels', { account: `config:${TOKEN_REF}` });
  };
  await offer([...MODELS, inCategory('lightweight', 'dear', '/responses', 5)]);
  afterTest(() => offer(MODELS));
  const chanceOfDear = async (settings) => {
    await set(settings);
    const [{ candidates }] = (await allocations(await opened('auto-efficiency'))).observations;
    return candidates.find(({ model }) => model === 'dear').chance;
  };
  expect(await chanceOfDear({ autoPriceWeighting: true })).toBeCloseTo(0.02 / 1.02);
  expect(await chanceOfDear({ autoPriceWeighting: false, highCostModelIds: ['dear'] })).toBeCloseTo(
    0.2 / 1.2,
  );
});

test('a task known locally costs no extra request, and the title goes to the cheapest model', async () => {
  const session = await rig.session('auto-intelligence');
  const turn = await session.ask('Rename foo to bar');
  await rig.titled(session);
  expect(rig.copilot.chats.log.find(({ isTitle }) => isTitle).model).toBe('light');
  const [model, ...others] = modelsAsked();
  expect(others).toEqual([]);
  expect(await attribution(session, turn)).toMatchObject({
    kind: 'recorded',
    models: [model],
    incomplete: false,
    selection: {
      requested: 'auto-intelligence',
      auto: { demand: 'routine', category: 'powerful', candidates: 3 },
    },
  });
});

test('one model serves every step and retry of a turn, though it is excluded and deselected meanwhile', async () => {
  const session = await opened('auto-balance');
  rig.copilot.chats.faults.push({ status: 503, body: 'overloaded' });
  rig.copilot.chats.script = async (request) => {
    await set({ excludedModelIds: [request.body.model] });
    await session.selectModel('copilot', 'middle');
    return useToolOnce(request);
  };
  const turn = await session.ask('Refactor the parser');
  expect(turn.text).toBe('It said 你好 🌱');
  const [first, ...rest] = modelsAsked();
  expect(STRONG).toContain(first);
  expect(rest).toEqual([first, first]);
  expect(await attribution(session, turn)).toMatchObject({ models: [first], incomplete: true });

  rig.copilot.chats.script = () => 'OK';
  await session.ask('Refactor the lexer');
  expect(modelsAsked()).toEqual(['middle']);
});

test('a request that a plugin makes during a turn gets the model it names', async () => {
  const session = await opened('auto-balance');
  rig.copilot.chats.script = async ({ prompt }) => {
    if (!prompt.includes('Refactor')) return 'OK';
    await rig.host.evaluate(async (ctx, sessionId) => {
      const messages = [
        {
          id: 'm',
          role: 'user',
          source: { kind: 'plugin', plugin: 'x' },
          content: [{ type: 'text', text: 'Aside' }],
        },
      ];
      await Array.fromAsync(ctx.llm.stream({ provider: 'copilot', model: 'light', sessionId, messages }));
    }, session.id);
    return 'OK';
  };
  await session.ask('Refactor the parser');
  expect(modelsAsked()).toEqual([expect.stringMatching(/^strong/), 'light']);
});

test('a turn that no prompt started is not rated as an empty task', async () => {
  const session = await opened('auto-balance');
  rig.copilot.chats.script = (request) => (isAssessment(request) ? 'simple' : 'OK');
  await rig.host.evaluate(async (ctx, id) => {
    const agent = ctx.agents.get(id);
    const content = [{ type: 'text', text: 'The background job has failed.' }];
    agent.followup({ id: 'notice', role: 'user', content, source: { kind: 'plugin', plugin: 'x' } });
    await agent.whenIdle();
  }, session.id);
  expect(modelsAsked()).toEqual(['middle']);
});

test('a history with tool calls passes between all three protocols', async () => {
  const session = await opened('auto-balance');
  rig.copilot.chats.script = useToolOnce;
  for (const model of [...STRONG, STRONG[0]]) {
    await set({ excludedModelIds: STRONG.filter((other) => other !== model) });
    expect((await session.ask('Refactor the parser')).text).toBe('It said 你好 🌱');
    expect(modelsAsked()).toEqual([model, model]);
  }
});

test('an unknown task is assessed once, briefly, as the agent and on the ledger', async () => {
  const session = await opened('auto-efficiency');
  rig.copilot.chats.script = (request) => (isAssessment(request) ? 'Complex.' : useToolOnce(request));
  const turn = await session.ask('Make it work');
  const requests = rig.takeRequests();
  expect(initiatorsOf(requests)).toEqual(['agent', 'user', 'agent']);
  expect(requests[0]).toMatchObject({
    model: 'light',
    conversation: { maxOutputTokens: 128, effort: 'none' },
  });
  expect(STRONG).toContain(requests[1].model);
  expect((await attribution(session, turn)).selection.auto).toMatchObject({
    demand: 'complex',
    semantic: { model: 'light', outcome: 'answered' },
  });
  expect(await rig.ledger()).toContainEqual(
    expect.objectContaining({ session: session.id, purpose: 'assessment' }),
  );
});

test('a failed assessment is not repeated, and one that is off is not made', async () => {
  const session = await opened('auto-efficiency');
  rig.copilot.chats.faults.push({ status: 503, body: 'overloaded' });
  await session.ask('Make it work');
  expect(modelsAsked()).toEqual(['light', 'middle']);
  await set({ autoSemanticAssessment: false });
  await session.ask('Make it work');
  expect(modelsAsked()).toEqual(['middle']);
});

test('an image or a long conversation outranks the category, also for later turns', async () => {
  const pictured = await opened('auto-efficiency');
  const content = [
    { type: 'image', mediaType: 'image/png', data: PNG },
    { type: 'text', text: 'Audit this' },
  ];
  await rig.host.rpc('session.prompt', { sessionId: pictured.id, mode: 'queue', content });
  await pictured.finishedTurn();
  const turn = await pictured.ask('thanks');
  expect((await attribution(pictured, turn)).selection.auto).toMatchObject({
    wanted: 'lightweight',
    category: 'versatile',
  });

  const long = await opened('auto-efficiency');
  await long.ask('word '.repeat(90_000));
  expect(modelsAsked()).toEqual(['strong-b']);
});

test('an image that arrives during a turn on a text-only model ends it, and the next turn reads it', async () => {
  const session = await opened('auto-efficiency');
  rig.copilot.chats.script = async ({ body }) => {
    const content = [{ type: 'image', mediaType: 'image/png', data: PNG }];
    if (body.model === 'light')
      await rig.host.rpc('session.prompt', { sessionId: session.id, mode: 'steer', content });
    return 'OK';
  };
  expect((await session.ask('Run the tests')).reason.error.message).toContain('Auto had chosen light');
  await set({ autoSemanticAssessment: false });
  expect((await session.ask('continue')).text).toBe('OK');
  expect(modelsAsked()).toEqual(['light', 'middle']);
});

test('a summary on Auto is written by the model that answered last', async () => {
  const session = await opened('auto-balance');
  await session.ask('Refactor the parser');
  const [answered] = modelsAsked();
  await rig.host.evaluate(async (ctx, sessionId) => {
    const messages = ctx.sessions.get(sessionId).deriveMessages();
    await Array.fromAsync(
      ctx.llm.stream({
        provider: 'copilot',
        model: 'auto-balance',
        purpose: 'compaction',
        sessionId,
        messages,
      }),
    );
  }, session.id);
  expect(modelsAsked()).toEqual([answered]);
});

test('an excluded model leaves the picker, and a session fixed on it fails instead of using another', async () => {
  const [fixed, auto] = [await opened('middle'), await opened('auto-balance')];
  await set({ excludedModelIds: ['middle'] });
  expect((await rig.picker()).models.map(({ id }) => id)).toEqual(['light', ...STRONG]);
  expect((await fixed.ask('Go')).reason.error.message).toContain('middle is excluded');

  await set({ excludedModelIds: MODELS.map(({ id }) => id) });
  expect((await rig.picker()).failure).toContain('Every Copilot model is excluded');
  expect((await auto.ask('Go')).reason.error.message).toContain('Auto has no model');
  expect(modelsAsked()).toEqual([]);
});

const delegate = (request) => {
  if (request.toolResults.length > 0 || !request.prompt.includes('Refactor by proxy')) return 'Done';
  const task = { description: 'One part', prompt: 'List the files', run_in_background: false };
  return { toolCalls: [{ name: 'subagent', arguments: task }] };
};

test('a subagent follows its parent only when asked to, and under Auto assesses its own task', async () => {
  await rig.session('strong-c');
  const session = await opened('middle');
  rig.copilot.chats.script = delegate;
  const childModel = async () => {
    await session.ask('Refactor by proxy');
    return modelsAsked()[1];
  };
  expect(await childModel()).toBe('strong-c');
  await set({ followParentModel: true });
  expect(await childModel()).toBe('middle');
  await session.selectModel('copilot', 'auto-efficiency');
  expect(await childModel()).toBe('light');
});

test('a subagent that was given a model of its own keeps it', async () => {
  const session = await opened('middle');
  await set({ followParentModel: true });
  await rig.host.evaluate(async (ctx, id) => {
    const run = await ctx.subagents.start('spawn', {
      parent: ctx.agents.get(id),
      prompt: [{ type: 'text', text: 'Do a part' }],
      agentOptions: { provider: 'copilot', model: 'strong-a' },
      signal: new AbortController().signal,
    });
    await run.result;
    await run.dispose();
  }, session.id);
  expect(modelsAsked()).toEqual(['strong-a']);
});

/** Each of these two gives the check that follows a kill, so that they can share one. */
async function autoSurvives() {
  const session = await opened('auto-balance');
  const turn = await session.ask('Refactor the secret parser');
  rig.copilot.chats.faults.push({ status: 400, body: 'Bad Request' });
  expect((await session.ask('Refactor it again')).reason.kind).toBe('error');
  await set({ autoAllocationEvidence: false });
  await session.ask('Refactor once more');
  const before = [await attribution(session, turn), await allocations(session)];
  expect(before[1].observations.map(({ turn }) => turn)).toEqual([1, 2, 3]);
  expect(JSON.stringify(before)).not.toContain('secret');

  return async () => {
    expect([await attribution(session, turn), await allocations(session)]).toEqual(before);
    rig.takeRequests();
    await session.ask('thanks');
    expect(modelsAsked()).toEqual(['light']);
  };
}

async function followingSurvives() {
  await rig.session('strong-c');
  const session = await opened('middle');
  await set({ followParentModel: true });
  const childModels = [];
  rig.copilot.chats.script = ({ prompt, toolResults, body }) => {
    if (prompt.startsWith('Child,')) childModels.push(body.model);
    if (toolResults.length > 0 || !prompt.startsWith('Delegate')) return 'Done';
    const task = { description: 'One part', prompt: 'Child, begin', run_in_background: true };
    return { toolCalls: [{ name: 'subagent', arguments: task }] };
  };
  await session.ask('Delegate');
  await eventually(() => expect(childModels).toEqual(['middle']));
  const childSessionId = await eventually(async () => {
    const [child] = (await rig.host.rpc('subagent.list', { parentSessionId: session.id })).entries;
    expect(child.activity).toBe('inactive');
    return child.id;
  });

  await session.finishedTurn();
  return async () => {
    await session.selectModel('copilot', 'strong-a');
    await session.ask('Go');
    const content = [{ type: 'text', text: 'Child, go on' }];
    await rig.host.rpc('subagent.prompt', {
      parentSessionId: session.id,
      childSessionId,
      mode: 'continuable',
      content,
    });
    await eventually(() => expect(childModels).toEqual(['middle', 'strong-a']));
  };
}

test('a kill loses neither Auto, its explanations and observations, nor a subagent’s following of its parent', async () => {
  const checks = [await autoSurvives(), await followingSurvives()];
  await rig.host.kill();
  await rig.host.start();
  for (const check of checks) await check();
});
