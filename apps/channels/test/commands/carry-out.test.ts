import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { modelsMatching } from '../../src/commands/model.ts';
import { echo, failNext, never, OWNER, startChannel, STRANGER, taskOf } from '../channel.ts';
import { shareHost } from '../shared-host.ts';

shareHost();

const has = expect.stringContaining;
const retryIn = (notice) => /\/retry \w{4}/.exec(notice)[0];

/** The result lets the providers answer. */
async function holdModelList(host) {
  await host.evaluate((ctx) => {
    const { listModels } = ctx.llm;
    const listing = Promise.withResolvers();
    ctx.llm.listModels = () => listing.promise;
    globalThis.endListing = () => {
      ctx.llm.listModels = listModels;
      listing.resolve([]);
    };
  });
  return () => host.evaluate(() => globalThis.endListing());
}

test('/status and /model tell and change one conversation, across a restart, until /new', async () => {
  const { host, ask } = await startChannel({ binding: { permissionPreset: 'read-only' } });
  const usedModel = async (more) => (await ask('task which', more), host.model.requests.at(-1).body.model);
  const first = await usedModel();
  const other = (await host.call('dsh-channels/choices')).models.find(({ model }) => model !== first);
  const name = `${other.provider}/${other.model}`;

  expect(await ask('/model')).toEqual([expect.stringMatching(`uses \\S+${first}\\.[^]*${name}`)]);
  expect(await ask('/model nonsense')).toEqual([has('No model has that name')]);
  expect(await ask(`/model ${other.model.toUpperCase()}`)).toEqual([`This conversation now uses ${name}.`]);
  await host.restart();
  expect(await ask('/status')).toEqual([`Idle.\nProject: shop\nModel: ${name}\nPermissions: read-only`]);
  expect(await usedModel()).toBe(other.model);
  expect(await usedModel({ chatId: -1 })).toBe(first);
  await ask('/new');
  expect(await usedModel()).toBe(first);
});

test('a whole model name wins over a part of another', () => {
  const models = ['gpt-5', 'gpt-5-mini'].map((model) => ({ provider: 'copilot', model }));
  expect(['GPT-5', 'mini', 'gpt'].map((name) => modelsMatching(models, name).length)).toEqual([1, 1, 2]);
});

test('nothing runs or is sent again until /retry or Resend names it, and then once', async () => {
  const { host, telegram, bot, write, ask, quiet, texts, modelCalls, status } = await startChannel({
    script: never,
  });
  expect(await ask('/retry')).toEqual(['There is nothing to retry.']);
  write('task running');
  await modelCalls(1);
  write('task waiting');
  write('task unwanted');
  write('/status');
  await eventually(() => expect(texts().at(-1)).toContain('Working. Open messages from this chat: 3.'));
  await eventually(() => expect(bot.updates.unconfirmed).toEqual([]));
  await host.stop();
  host.model.script = echo;
  await host.start();
  await quiet();

  const notice = texts().find((text) => text.includes('task running'));
  expect(await ask('/retry')).toEqual([expect.stringMatching(/Say which[^]*unwanted[^]*waiting[^]*running/)]);
  expect(await ask(retryIn(notice), { chatId: -1 })).toEqual(['There is nothing to retry.']);
  expect(await ask(retryIn(notice).toUpperCase())).toEqual(['Done: task running']);
  expect(await ask(retryIn(notice))).toEqual([has('Say which')]);

  const [unwanted, waiting] = (await status()).unresolved;
  await host.call('dsh-channels/discard', { bindingId: 'phone', itemIds: [unwanted.id] });
  const resend = () => host.call('dsh-channels/resend', { bindingId: 'phone', itemIds: [waiting.id] });
  await Promise.all([resend(), resend()]);
  await quiet();
  expect(host.model.requests.map(taskOf)).toEqual(['task running', 'task running', 'task waiting']);

  failNext(telegram, 'sendMessage', 'then-cut');
  expect(await ask('task doubtful')).toEqual(['Done: task doubtful', has('may not have reached you')]);
  expect(await ask('/retry')).toEqual(['Done: task doubtful']);

  host.model.script = () => ({ status: 400 });
  expect(await ask('task failing')).toEqual([expect.stringMatching(/failed.*\/retry$/)]);
  host.model.script = echo;
  expect(await ask('/retry')).toEqual(['Done: task failing']);
  expect((await status()).unresolved).toEqual([]);
});

test('a task that waited at the platform for over a day is held', async () => {
  const { host, write, set, quiet, texts, ask } = await startChannel({
    binding: { enabled: false, startCursor: 1000 },
    ready: false,
  });
  const hoursAgo = (hours) => ({ fields: { date: Math.floor(Date.now() / 1000) - hours * 3600 } });
  write('task stale', hoursAgo(25));
  write('task recent', hoursAgo(23));
  await set('enabled', true);
  await quiet();
  expect(texts()).toEqual([has('“task stale” was not run'), 'Done: task recent']);
  expect(host.model.requests).toHaveLength(1);
  expect(await ask('/retry')).toEqual(['Done: task stale']);
});

test('a provider that is slow to list its models holds up no other chat', async () => {
  const { host, write, hears, reaches } = await startChannel();
  const endListing = await holdModelList(host);
  write('/model');
  await reaches({ working: 1 });
  write('task other', { chatId: -1 });
  await hears('Done: task other');
  await endListing();
  await hears('Done: task other', has('This conversation uses'));
});

test('/stop does not take away the answer to an earlier message of the turn', async () => {
  const first = Promise.withResolvers();
  const { bot, write, ask, modelCalls } = await startChannel({
    script: (request) => (taskOf(request) === 'task one' ? first.promise : never()),
  });
  write('task one');
  await modelCalls(1);
  write('task two');
  await eventually(() => expect(bot.updates.unconfirmed).toEqual([]));
  first.resolve('Done: task one');
  await modelCalls(2);
  expect(await ask('/stop')).toEqual(['Done: task one', 'Stopped.']);
});

test('what is still queued when its sender loses access does not run, and is not answered', async () => {
  const { host, write, set, reaches, ask, texts } = await startChannel();
  const endListing = await holdModelList(host);
  write('/model');
  write('task late');
  await reaches({ working: 2 });
  await set('owners', [String(STRANGER)]);
  await endListing();
  await ask('task other', { from: STRANGER, chatId: OWNER });
  expect([texts(), host.model.requests.length]).toEqual([['Done: task other'], 1]);
});
