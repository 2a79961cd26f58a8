import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import {
  agentsReleased,
  calling,
  expectSharedPrefix,
  heldText,
  lastRequest,
  lines,
  releaseAtOnce,
  runInMain,
  shareHost,
  Side,
} from '../fixtures/side.ts';

const nextMain = shareHost();

const WAIT_FOR_GO = {
  name: 'bash',
  arguments: {
    command: 'for i in $(seq 1200); do [ -e go ] && break; sleep 0.05; done',
    description: 'Wait',
  },
};

async function holdInTool(host, main) {
  await rm(join(host.workspace, 'go'), { force: true });
  host.model.script = () => ({ text: 'Running the slow step.', toolCalls: [WAIT_FOR_GO] });
  await main.send('MAIN-TASK');
  await eventually(async () => expect((await main.events()).map(({ type }) => type)).toContain('tool/call'));
  host.model.script = () => 'OK';
}

test("S7: the first request repeats main's tools and messages byte for byte, and main is untouched", async () => {
  const { host, main, side } = await nextMain();
  for (let turn = 2; turn <= 20; turn += 1) await main.ask(`Turn ${turn}`);
  const mainRequest = lastRequest(host);
  const mainState = async () => [await main.events(), await host.rpc('workspace.list')];
  const before = await mainState();

  expect(lines(await side.ask('What was the codeword?'))).toEqual(['> What was the codeword?', '< OK']);
  expectSharedPrefix(lastRequest(host), mainRequest);
  const added = lastRequest(host).messages.slice(mainRequest.messages.length);
  expect(added.slice(0, 4).map(({ content }) => content)).toEqual([
    'OK',
    expect.stringContaining('A side chat starts here'),
    expect.stringContaining('is read-only'),
    'What was the codeword?',
  ]);
  for (const mode of ['ask', 'like-main']) {
    await new Side(host, main.id).ask('And with writing allowed?', { start: { mode } });
    expectSharedPrefix(lastRequest(host), mainRequest);
  }
  expect(await mainState()).toEqual(before);
  expect(await host.evaluate((ctx, id) => ctx.subagents.listChildren(id), main.id)).toEqual([]);

  await main.ask('Go on');
  expect(JSON.stringify(lastRequest(host))).not.toMatch(/side chat starts|What was the codeword/);
});

test("S1: main's waiting input runs once, in main", async () => {
  const { host, main, side } = await nextMain();
  await holdInTool(host, main);
  const mainRequest = lastRequest(host);
  await main.send('MAIN-NEXT');
  await main.send('MAIN-STEER', 'steer');

  expect(lines(await side.ask('what is this function for?'))).toEqual([
    '> what is this function for?',
    '< OK',
  ]);
  const sideRequest = lastRequest(host);
  expectSharedPrefix(sideRequest, mainRequest);
  expect(JSON.stringify(sideRequest)).not.toMatch(/MAIN-NEXT|MAIN-STEER/);
  expect(sideRequest.messages[mainRequest.messages.length].content).toMatch(
    /Running the slow step[^]*had not ended: bash.*sleep/,
  );

  await writeFile(join(host.workspace, 'go'), '');
  await main.finishedTurn();
  expect(JSON.stringify(lastRequest(host)).match(/MAIN-NEXT|MAIN-STEER/g)).toEqual([
    'MAIN-STEER',
    'MAIN-NEXT',
  ]);
});

test("S1: main's waiting input stays out after a crash, in an old chat and in a new one", async () => {
  const { host, main, side } = await nextMain();
  await holdInTool(host, main);
  await main.send('MAIN-NEXT');
  await main.send('MAIN-STEER', 'steer');
  const sideRequestsFrom = host.model.requests.length;
  await side.ask('First');
  await host.evaluate((ctx, id) => ctx.sessions.flush(ctx.sessions.get(id)), main.id);
  await host.kill();
  await writeFile(join(host.workspace, 'go'), '');
  await host.start();

  expect(lines(await side.ask('Second')).slice(-2)).toEqual(['> Second', '< OK']);
  expect(lines(await new Side(host, main.id).ask('Third'))).toEqual(['> Third', '< OK']);
  const sideRequests = host.model.requests.slice(sideRequestsFrom);
  expect(sideRequests).toHaveLength(3);
  expect(JSON.stringify(sideRequests)).not.toMatch(/MAIN-NEXT|MAIN-STEER/);
});

test("a fork in the middle of main's answer knows the words so far, and the two streams stay apart", async () => {
  const { host, main, side } = await nextMain();
  const mainAnswer = heldText();
  host.model.script = () => mainAnswer;
  await main.send('MAIN-TASK');
  mainAnswer.say('MAIN-HALF');
  await eventually(async () => expect(JSON.stringify(await main.events())).toContain('MAIN-HALF'));
  const mainRequest = lastRequest(host);

  const sideAnswer = heldText();
  host.model.script = () => sideAnswer;
  const page = side.watch();
  await side.send('How far is it?');
  sideAnswer.say('Half');
  await eventually(() => expect(page.view.arriving.text).toBe('Half'));
  expectSharedPrefix(lastRequest(host), mainRequest);
  expect(lastRequest(host).messages[mainRequest.messages.length].content).toContain('"MAIN-HALF"');

  mainAnswer.say(' MAIN-REST');
  mainAnswer.end();
  expect(await main.finishedTurn()).toMatchObject({
    text: 'MAIN-HALF MAIN-REST',
    reason: { kind: 'completed' },
  });
  sideAnswer.say('way');
  sideAnswer.end();
  await eventually(() => expect(page.view.activity).toBe('idle'));
  expect(lines(page.view)).toEqual(['> How far is it?', '< Halfway']);
  expect(JSON.stringify(page.updates)).not.toContain('MAIN');
});

test('S2: the chat starts on the model and effort that main uses now, and a pick changes the chat alone', async () => {
  const { host, main, side } = await nextMain();
  const modelOf = ({ model, reasoning_effort }) => [model, reasoning_effort];
  const first = modelOf(lastRequest(host));
  const { current } = await host.rpc('session.models', { sessionId: main.id });
  await main.selectModel(current.provider, 'deepseek-v4-pro', 'max');
  await main.ask('On the other model');
  // Picking in another session moves the default away again.
  await (await host.newSession()).selectModel(current.provider, current.model, current.reasoningEffort);

  const { provider } = current;
  const { model } = await host.call('side-chat/preview', { mainId: main.id });
  expect(model).toEqual({ provider, model: 'deepseek-v4-pro', reasoningEffort: 'max' });
  await side.ask('Which model?');
  expect(modelOf(lastRequest(host))).toEqual(['deepseek-v4-pro', 'max']);

  const { models } = await host.call('side-chat/models');
  expect(models.find(({ model }) => model === 'deepseek-v4-pro').efforts.map(({ id }) => id)).toContain(
    'max',
  );
  for (const unusable of [{ provider: 'nobody' }, { reasoningEffort: 'heroic' }]) {
    const model = { provider, model: 'deepseek-v4-pro', ...unusable };
    await expect(side.call('configure', { model })).rejects.toMatchObject({ code: 'no-model' });
  }
  const picked = { provider, model: 'model-c', reasoningEffort: 'high' };
  await side.call('configure', { model: picked });
  expect((await side.ask('Now?')).setup.model).toEqual(picked);
  expect(modelOf(lastRequest(host))).toEqual(['model-c', 'high']);
  await new Side(host, main.id).ask('From the start?', { start: { model: picked } });
  expect(modelOf(lastRequest(host))).toEqual(['model-c', 'high']);
  await main.ask('And main?');
  expect(modelOf(lastRequest(host))).toEqual(['deepseek-v4-pro', 'max']);
  await host.restart();
  await side.ask('And now?');
  expect(modelOf(lastRequest(host))).toEqual(['model-c', 'high']);
  await (await host.newSession()).ask('A new session');
  expect(modelOf(lastRequest(host))).toEqual(first);
});

test('a main that is not live is forked from disk with its own preset and tools, and stays asleep', async () => {
  const { host } = await nextMain();
  await releaseAtOnce(host);
  const main = await host.newSession();
  await host.rpc('agentPreset.select', { sessionId: main.id, agentPreset: 'minimal' });
  await host.evaluate((ctx, id) => {
    ctx.agents
      .get(id)
      .ctx.get('tools')
      .register({
        ...{
          name: 'mains_own',
          description: 'For main alone',
          parameters: { type: 'object', properties: {} },
        },
        ...{ output: { schema: { type: 'string' }, render: () => [] }, execute: async () => 'Done' },
      });
  }, main.id);
  await main.ask('The codeword is MARIGOLD.');
  const mainRequest = lastRequest(host);
  expect(host.model.requests.at(-1).toolNames).toEqual(
    expect.arrayContaining(['str_replace_editor', 'mains_own']),
  );
  await host.restart();
  const mainLog = async () => (await host.files()).filter(({ path }) => path.includes(main.id));
  const before = await mainLog();

  const side = new Side(host, main.id);
  await side.ask('What was it?', { start: { mode: 'like-main' } });
  expectSharedPrefix(lastRequest(host), mainRequest);
  await agentsReleased(host);
  calling(host, { name: 'mains_own', arguments: {} });
  await side.ask('Use it');
  expectSharedPrefix(lastRequest(host), mainRequest);
  expect(host.model.requests.at(-1).toolResults).toEqual([
    expect.stringContaining('only in the main session'),
  ]);
  expect(await host.evaluate((ctx, id) => ctx.agents.get(id) !== undefined, main.id)).toBe(false);
  expect(before).toHaveLength(1);
  expect(await mainLog()).toEqual(before);
});

test("the prefix holds whatever main's commands have done, and main's goal is not taken up", async () => {
  const { host, main } = await nextMain();
  const run = (line) => runInMain(host, main.id, line);
  await main.ask('Filler. '.repeat(2000));
  await main.ask('More');

  for (const line of ['/compact', '/permission danger-full-access', '/plan']) {
    expect(await run(line)).toMatchObject({ kind: 'success' });
    await main.ask(`After ${line}`);
    const mainRequest = lastRequest(host);
    await new Side(host, main.id).ask('Well?');
    expectSharedPrefix(lastRequest(host), mainRequest);
  }

  host.model.script = ({ prompt }) => (prompt.includes('Well?') ? 'OK' : heldText());
  await run('/goal Ship it');
  await eventually(() => expect(host.model.requests.at(-1).prompt).toContain('Ship it'));
  const side = new Side(host, main.id);
  await side.ask('Well?');
  expect(lines(await side.ask('Well?'))).toEqual(['> Well?', '< OK', '> Well?', '< OK']);
});

test('a main with no turn yet can be forked', async () => {
  const { host } = await nextMain();
  const side = new Side(host, (await host.newSession()).id);
  expect(lines(await side.ask('Anyone there?'))).toEqual(['> Anyone there?', '< OK']);
  expect(await host.call('side-chat/list')).toMatchObject([{ mainTitle: null }]);
});

test("a fork at every point of a real turn is one that the host accepts, with main's last request in front", async () => {
  const { host, main } = await nextMain();
  await writeFile(join(host.workspace, 'a.txt'), 'alpha');
  const read = { name: 'read', arguments: { file_path: 'a.txt' } };
  host.model.script = ({ toolResults }) =>
    toolResults.length > 0 ? 'Done' : { text: 'Look', toolCalls: [read, read] };
  const { events: turn } = await main.ask('Read it twice');
  const mainRequests = host.model.requests.map(({ body }) => body);
  host.model.script = () => 'OK';

  for (const { seq } of turn) {
    // A live session whose log ends at this event, as main's did for a moment.
    const mainId = await host.evaluate(
      (ctx, { id, seq }) => {
        const { header, events } = ctx.sessions.get(id);
        const meta = { cwd: header.cwd, agentPreset: header.agentPreset };
        return ctx.sessions.create(`moment-${seq}`, { seed: events.slice(0, seq + 1), meta }).id;
      },
      { id: main.id, seq },
    );
    expect(lines(await new Side(host, mainId).ask('Now?'))).toEqual(['> Now?', '< OK']);

    const requested = turn.filter((event) => event.type === 'assistant/chunk' && event.seq <= seq);
    const { messages } = lastRequest(host);
    expectSharedPrefix(lastRequest(host), mainRequests[requested.at(-1)?.data.step ?? 0]);
    const calls = messages.flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }) => id));
    expect(messages.flatMap(({ tool_call_id = [] }) => tool_call_id)).toEqual(calls);
  }
});
