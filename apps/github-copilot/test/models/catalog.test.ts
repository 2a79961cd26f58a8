import { beforeAll, expect, test } from '@jest/globals';
import { chatModel, MODELS, REFUSALS } from '@dsh-tack/stand-ins/copilot';
import { sendJson, serveOnLoopback } from '@dsh-tack/stand-ins/server';
import { afterTest, eventually } from '@dsh-tack/testkit';
import { startCopilotHost, useToolOnce } from '../copilot-host.ts';

let rig;
let account;
beforeAll(async () => {
  rig = await startCopilotHost();
  account = (await rig.call('status')).account.id;
});

async function useModels(models) {
  rig.copilot.account.models = models;
  await rig.call('refreshModels', { account });
  rig.takeRequests();
}

const pickerIds = async () => (await rig.picker()).models.map(({ id }) => id);

test('booting asks nothing, and an unreachable service is a state with a next step', async () => {
  expect(rig.copilot.world.traffic).toEqual([]);
  await rig.copilot.servers.individual.close();
  expect((await rig.picker()).failure).toMatch(/Could not connect.*Check the address/);
  await rig.copilot.servers.individual.reopen();
});

test('the picker waits out accountModelFailureCooldownMs after a failure, and a turn does not', async () => {
  expect((await rig.picker()).failure).toBeDefined();
  expect(rig.count('GET /models')).toBe(0);
  const session = await rig.session();
  expect((await session.ask('Go')).text).toBe('OK');
  await rig.titled(session);
});

test('the picker lists the usable chat models with their own efforts, from one request', async () => {
  const { models } = await rig.picker();
  expect(
    models.map(({ id, reasoning }) => [id, reasoning.efforts.map((effort) => effort.id).join()]),
  ).toEqual([
    ['cedar-chat', 'low,medium,high'],
    ['rowan-responses', 'none,low,medium,high,xhigh'],
    ['maple-messages', 'low,medium,high,max'],
    ['birch-budget', 'low,medium,high'],
  ]);
  expect(rig.count('GET /models')).toBe(1);
  await expect(rig.session('oak-locked')).rejects.toThrow('is turned off for your account');
});

test.each([false, true])('multipliers are read when their need of an API version is %s', async (isNeeded) => {
  rig.copilot.world.pricesNeedVersion = isNeeded;
  await useModels(MODELS);
  expect(JSON.stringify(await rig.call('models', { account }))).toContain('"multiplier":3');
});

test('a refresh that fails keeps the list', async () => {
  await rig.copilot.servers.individual.close();
  await expect(rig.call('refreshModels', { account })).rejects.toThrow('127.0.0.1');
  await rig.copilot.servers.individual.reopen();
  expect(await pickerIds()).toHaveLength(4);
});

test('C3: a new model that speaks only Responses completes a tool round trip there, whatever its name', async () => {
  await useModels([chatModel('claude-gemini-9', 'New', ['/responses'], { reasoning_effort: ['ultra'] })]);
  rig.copilot.chats.script = useToolOnce;
  expect((await (await rig.session('claude-gemini-9', 'ultra')).ask('Greet me')).text).toBe(
    'It said 你好 🌱',
  );
  expect(new Set(rig.copilot.chats.log.map(({ path }) => path))).toEqual(new Set(['/responses']));
  expect(rig.takeRequests()[0].conversation.effort).toBe('ultra');
});

test('a model that states no endpoints, limits or abilities still serves a turn', async () => {
  await useModels([{ id: 'bare', capabilities: { type: 'chat' } }]);
  expect((await (await rig.session('bare')).ask('Greet me')).text).toBe('It said 你好 🌱');
});

test('C7: a plan that offers no models lists its enabled chat models as unverified', async () => {
  await useModels(MODELS.map((model) => ({ ...model, model_picker_enabled: false })));
  const { models } = await rig.picker();
  expect(models.map(({ name }) => name)).toEqual(
    MODELS.slice(0, 4).map(({ name }) => `${name} (unverified)`),
  );
});

test('C7: a refused model is explained and not retried, and the list is read again', async () => {
  const session = await rig.session();
  rig.copilot.account.models = MODELS.slice(1);
  rig.copilot.chats.faults.push({
    status: 400,
    body: '{"error":{"message":"No","code":"model_not_supported"}}',
  });
  const { error } = (await session.ask('Go')).reason;
  expect(error).toMatchObject({
    code: 'INVALID_REQUEST',
    message: expect.stringContaining('does not serve this model'),
  });
  expect(rig.takeRequests()).toHaveLength(1);
  expect(await pickerIds()).not.toContain('cedar-chat');
  expect((await session.ask('Again')).reason.error.code).toBe('UNKNOWN_MODEL');
});

test('C7: with no enabled model either, the account stays signed in and the picker says why', async () => {
  await useModels(
    MODELS.map((model) => ({ ...model, model_picker_enabled: false, policy: { state: 'disabled' } })),
  );
  expect((await rig.picker()).failure).toContain('offers no selectable models');
  expect((await rig.call('status')).account).toMatchObject({ id: account, problem: null });
});

test('the window ends where the dearer tier begins, until longContext is set', async () => {
  const token_prices = { batch_size: 1e6, default: { input_price: 1, output_price: 2, context_max: 50_000 } };
  await useModels([{ ...chatModel('tiered', 'Tiered', ['/responses']), billing: { token_prices } }]);
  const window = () =>
    rig.host.evaluate(
      async (ctx) => (await ctx.llm.resolveModelInfo('copilot', 'tiered')).context.contextWindow,
    );
  expect(await window()).toBe(50_000);
  await rig.call('settings/save', { edits: [{ path: ['longContext'], from: false, to: true }] });
  expect(await window()).toBe(128_000);
});

test('an empty list is a failure, and replaces no list', async () => {
  await useModels(MODELS);
  await expect(useModels([])).rejects.toThrow('no models at all');
  expect(await pickerIds()).toHaveLength(4);
});

test('with no cooldown, the picker asks again at once after a failure', async () => {
  const edits = [{ path: ['accountModelFailureCooldownMs'], from: 300_000, to: 0 }];
  await rig.call('settings/save', { edits });
  rig.copilot.chats.faults.push(REFUSALS.unknownModel);
  await useModels(MODELS);
  await (await rig.session()).ask('Go');
  await rig.copilot.servers.individual.close();
  expect((await rig.picker()).failure).toBeDefined();
  await rig.copilot.servers.individual.reopen();
  expect(await pickerIds()).toHaveLength(4);
  await useModels(MODELS.slice(1));
});

test('the list is read again after its lifetime', async () => {
  rig.copilot.account.models = MODELS;
  await rig.call('settings/save', { edits: [{ path: ['accountModelTtlMs'], from: 86_400_000, to: 1000 }] });
  await eventually(async () => expect(await pickerIds()).toHaveLength(4));
});

test('the list is asked for again while Copilot is overloaded or hangs up, and not after a denial', async () => {
  const statuses = [503, 'hang up', 200, 403, 200];
  const server = await serveOnLoopback((_request, response) => {
    const status = statuses.shift();
    if (status === 'hang up') response.destroy();
    else sendJson(response, status, { data: MODELS });
  });
  afterTest(() => server.close());
  const edits = [
    { path: ['accountModelTtlMs'], from: 1000, to: 86_400_000 },
    { path: ['apiBaseUrl'], from: rig.copilot.servers.individual.url, to: server.url },
  ];
  await rig.call('settings/save', { edits });
  expect((await rig.picker()).models).toHaveLength(4);
  await expect(rig.call('refreshModels', { account })).rejects.toThrow('denied');
  expect(statuses).toEqual([200]);
});
