import { readdir, readFile, writeFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { Refusal } from '@dsh-tack/stand-ins/telegram';
import { eventually } from '@dsh-tack/testkit';
import { bash, echo, failNext, never, OWNER, startChannel, taskOf } from '../channel.ts';
import { shareHost, turnOff } from '../shared-host.ts';

shareHost();

const LEAVER = OWNER + 1;
const GROUP = -100;

const reminder = (seconds) => ({
  name: 'schedule_create',
  arguments: { prompt: 'Look', after_seconds: seconds },
});
const BACKGROUND_WORK = [
  reminder(3600),
  // The sandbox has process ids of its own, so the job shows that it lives by writing.
  ...bash('while :; do echo >> beats; sleep 0.02; done', { run_in_background: true }).toolCalls,
  { name: 'subagent', arguments: { description: 'Look', prompt: 'task child', run_in_background: true } },
];

/** Any turn that the host starts is answered with `Result`. */
function script(request) {
  const task = taskOf(request);
  if (task === undefined) return 'Result';
  if (task === 'task child') return never();
  if (request.toolResults.length > 0) return 'Started';
  if (task === 'task soon') return { toolCalls: [reminder(2)] };
  return task === 'task work' ? { toolCalls: BACKGROUND_WORK } : echo(request);
}

async function start() {
  const channel = await startChannel({ script, binding: { owners: [OWNER, LEAVER] } });
  const { host, bot } = channel;
  const beats = () => readFile(`${host.workspace}/beats`, 'utf8');
  return {
    ...channel,
    toldIn: (chatId) => bot.sent.filter((sent) => sent.chatId === chatId).map(({ text }) => text),
    startWork: async (where) => {
      expect(await channel.ask('task work', where)).toEqual(['Started']);
      await eventually(beats);
      await eventually(() => expect(host.model.requests.map(taskOf)).toContain('task child'));
    },
    /** Gives, for each agent that is left, whether it has its schedules. */
    workEnds: async (expected) => {
      const agents = (ctx) =>
        ctx.agents.list().map((agent) => [agent.status, ctx.tools.get('schedule_list', agent) !== undefined]);
      await eventually(async () =>
        expect(await host.evaluate(agents)).toEqual(expected.map((has) => ['idle', has])),
      );
      const before = await beats();
      await new Promise((resolve) => setTimeout(resolve, 200));
      expect(await beats()).toBe(before);
    },
  };
}

test("an owner's removal ends their schedules, jobs and subagents for good, also where another wrote last", async () => {
  const { host, ask, set, startWork, workEnds, quiet, toldIn } = await start();
  await ask('task mine');
  await startWork({ from: LEAVER, chatId: GROUP });
  await ask('task later', { chatId: GROUP });
  const calls = host.model.requests.length;

  await set('owners', [String(OWNER)]);
  await workEnds([true]);
  await quiet();
  expect(toldIn(GROUP).slice(2)).toEqual([expect.stringContaining('conversation has ended')]);
  expect(host.model.requests).toHaveLength(calls);

  await set('owners', [String(OWNER), String(LEAVER)]);
  await ask('task back', { from: LEAVER, chatId: GROUP });
  expect(JSON.stringify(host.model.requests.at(-1).body.messages)).not.toContain('task work');
});

test('a reply that waits is not sent to an owner who is removed, even while the platform is out of reach', async () => {
  const { telegram, write, ask, set, reaches, startWork, workEnds, toldIn } = await start();
  await startWork({ from: LEAVER });
  telegram.fault = ({ method }) =>
    ['sendMessage', 'getMe'].includes(method) ? new Refusal(429, 'Too Many Requests') : undefined;
  write('task secret', { from: LEAVER });
  await reaches({ waitingToSend: 1 });
  await set('pollSeconds', 5);
  await reaches({ problem: { code: 'rate-limited' } });

  await set('owners', [String(OWNER)]);
  await workEnds([]);
  await reaches({ waitingToSend: 0, unresolved: [] });
  telegram.fault = () => undefined;
  await set('pollSeconds', 6);
  await ask('task mine');
  expect(toldIn(LEAVER)).toEqual(['Started']);
});

test('a download stops when its sender is removed', async () => {
  const { host, telegram, bot, write, set, ask, toldIn } = await start();
  failNext(telegram, 'getFile', 'hang');
  write(undefined, { from: LEAVER, chatId: GROUP, fields: { document: bot.upload(Buffer.from('notes')) } });
  await eventually(() => expect(telegram.calls.map(({ method }) => method)).toContain('getFile'));
  await set('owners', [String(OWNER)]);
  await ask('task mine', { chatId: GROUP });
  expect(toldIn(GROUP)).toEqual(['Done: task mine']);
  expect(await readdir(host.workspace)).not.toContain('.dsh-inbox');
});

test('a schedule that is due does not run for an owner who was removed while the plugin was off', async () => {
  const { host, rows, ask, sessionIds, toldIn } = await start();
  await ask('task soon', { from: LEAVER });
  const due = Date.now() + 2000;
  await turnOff(host);
  const calls = host.model.requests.length;
  await eventually(() => expect(Date.now()).toBeGreaterThan(due));

  const [row] = rows(host.workspace);
  await host.setRows([{ ...row, config: { bindings: [{ ...row.config.bindings[0], owners: [OWNER] }] } }]);
  await eventually(() => host.call('dsh-channels/status'));
  await ask('task mine');
  expect(host.model.requests.slice(calls).map(taskOf)).toEqual(['task mine']);
  expect([toldIn(LEAVER), (await sessionIds()).length]).toEqual([['Started'], 1]);
});

test('nothing runs for a binding that is stopped or removed, and a stopped one keeps its conversation', async () => {
  const { host, ask, set, startWork, workEnds, texts } = await start();
  await startWork();
  await set('enabled', false);
  await workEnds([false]);

  await set('enabled', true);
  await workEnds([true]);
  await ask('task again');
  expect(JSON.stringify(host.model.requests.at(-1).body.messages)).toContain('task work');

  await startWork();
  const { value } = await host.call('dsh-channels/settings/read');
  await host.call('dsh-channels/settings/save', {
    edits: [{ path: ['bindings', 'phone'], from: value.bindings[0] }],
  });
  await workEnds([]);
  expect(texts()).toEqual(['Started', 'Done: task again', 'Started']);
});

/** An owner who was added after the start, and has a conversation and a reply that cannot be sent yet. */
async function startWithReplyWaiting() {
  const channel = await startChannel({ script, binding: { owners: [] } });
  const { host, telegram, write, set, ask, reaches, quiet, texts } = channel;
  await set('owners', [String(OWNER)]);
  await ask('task first');
  telegram.fault = ({ method }) =>
    method === 'sendMessage' ? new Refusal(429, 'Too Many Requests') : undefined;
  write('task waiting');
  await reaches({ waitingToSend: 1 });
  const { value } = await host.call('dsh-channels/settings/read');
  return {
    ...channel,
    binding: value.bindings[0],
    editFile: (...bindings) =>
      writeFile(`${host.home}/settings.yaml`, JSON.stringify({ 'dsh-channels': { bindings } })),
    nothingIsLost: async () => {
      telegram.fault = () => undefined;
      await quiet();
      await ask('task last');
      expect(texts()).toEqual(['Done: task first', 'Done: task waiting', 'Done: task last']);
      expect(JSON.stringify(host.model.requests.at(-1).body.messages)).toContain('task first');
    },
  };
}

test.each([
  ['bad-owner', { owners: ['@me'] }],
  ['unquoted-id', { destinations: [2 ** 60] }],
  ['unknown-setting', { owners: undefined, owner: [OWNER] }],
])('a slip that shows as %s is not taken for a removal', async (code, slip) => {
  const { binding, editFile, reaches, nothingIsLost } = await startWithReplyWaiting();
  await editFile({ ...binding, ...slip });
  await reaches({ problem: { code }, waitingToSend: 1 });
  await editFile({ ...binding, owners: OWNER });
  await nothingIsLost();
});

test("a renamed binding keeps its work when its old name goes to another's bot", async () => {
  const { binding, editFile, reaches, nothingIsLost } = await startWithReplyWaiting();
  await editFile({ ...binding, id: 'mine' }, { ...binding, credentialRef: 'THEIRS', owners: [LEAVER] });
  await reaches({ id: 'mine', state: 'running' });
  await nothingIsLost();
});

test('a renamed binding keeps its owners while another binding is slow to stop', async () => {
  const { host, telegram, binding, editFile, reaches, nothingIsLost } = await startWithReplyWaiting();
  const other = telegram.addBot({ id: 8_000_000_002 });
  host.watchSecret(other.token);
  await host.evaluate((ctx, token) => ctx.credentials.set('OTHER_TOKEN', token), other.token);
  await editFile(binding, { ...binding, id: 'other', credentialRef: 'OTHER_TOKEN' });
  // What is sent before a binding is enabled does not run.
  await eventually(() => expect(other.updates.isAwaited).toBe(true));
  const refuse = telegram.fault;
  const sending = Promise.withResolvers();
  telegram.fault = (call) => {
    if (call.parameters.text !== 'Done: task other') return refuse(call);
    sending.resolve();
    return 'hang';
  };
  other.write({ from: OWNER, text: 'task other' });
  await sending.promise;
  await editFile(binding);
  await eventually(() => expect(other.updates.isAwaited).toBe(false));
  await editFile({ ...binding, id: 'mine' });
  await reaches({ id: 'mine', state: 'running' });
  await nothingIsLost();
});

test("recovering another's answer does not revive the conversation of an owner who was removed", async () => {
  const { host, write, set, reaches, startWork, workEnds, quiet, toldIn } = await start();
  await startWork({ from: LEAVER, chatId: GROUP });
  const disk = host.breakDisk({ path: 'storages/', effect: 'full', containing: 'Done: task mine' });
  write('task mine', { chatId: GROUP });
  await reaches({ problem: { code: 'not-saved' } });
  await set('owners', [String(OWNER)]);
  await reaches({ waitingToSend: 1 });
  disk.mend();
  await quiet();
  expect(toldIn(GROUP)).toEqual(['Started', expect.stringContaining('has ended'), 'Done: task mine']);
  await workEnds([]);
});

test('a slip beside a removal stops the work, and its correction ends it', async () => {
  const { set, startWork, workEnds } = await start();
  await startWork({ from: LEAVER });
  await set('owners', ['@me']);
  await workEnds([false]);
  await set('owners', [String(OWNER)]);
  await workEnds([]);
});

/** Each runs in the host, and makes one step wait for `globalThis.hold()`. */
const HOLDS = {
  created: (ctx) => void ctx.on('session/flush', () => globalThis.hold()),
  stored: (ctx) => {
    const table = ctx.get('storageDomain').get('dsh_channels').table('records');
    const put = table.put.bind(table);
    table.put = async (key, record) => {
      if (record.value.sessions.length > 0) await globalThis.hold();
      return put(key, record);
    };
  },
};

test.each(Object.keys(HOLDS))(
  'a removal while a session is being %s leaves its chat usable',
  async (step) => {
    const { host, write, set, ask, quiet } = await start();
    await host.evaluate(() => {
      const gate = (globalThis.gate = Promise.withResolvers());
      globalThis.hold = () => Object.assign(gate, { isReached: true }).promise;
    });
    await host.evaluate(HOLDS[step]);
    write('task late', { from: LEAVER, chatId: GROUP });
    await eventually(async () => expect(await host.evaluate(() => globalThis.gate.isReached)).toBe(true));
    await set('owners', [String(OWNER)]);
    await host.evaluate(() => globalThis.gate.resolve());
    await quiet();
    expect(await ask('task mine', { chatId: GROUP })).toEqual(['Done: task mine']);
  },
);
