import { writeFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { eventually, TestSession } from '@dsh-tack/testkit';
import { emptyLedger } from '../../src/ledger/ledger.ts';
import { reportOf } from '../../src/receipts/reports.ts';
import { plain } from '../../src/rendering/rich-text.ts';
import { bash, echo, never, startChannel, taskOf } from '../channel.ts';
import { shareHost } from '../shared-host.ts';

shareHost();

/** `task in-3` sets a reminder for three seconds on. Any turn that the host starts is answered with `Result`. */
function script(request) {
  const task = taskOf(request);
  if (task === undefined) return 'Result';
  if (request.toolResults.length > 0) return 'Started';
  if (task === 'task job') return bash('while [ ! -e go ]; do sleep 0.05; done', { run_in_background: true });
  const seconds = Number(/in-(\d+)/.exec(task)?.[1]);
  const reminder = { name: 'schedule_create', arguments: { prompt: 'Look again', after_seconds: seconds } };
  return seconds ? { toolCalls: [reminder] } : echo(request);
}

/** `task parent` also starts a subagent, which ends with `childsAnswer`. */
const delegating = (childsAnswer) => (request) => {
  if (taskOf(request) === 'task child') return childsAnswer;
  if (taskOf(request) !== 'task parent' || request.toolResults.length > 0) return script(request);
  const delegation = { description: 'Look', prompt: 'task child', run_in_background: true };
  return { toolCalls: [{ name: 'subagent', arguments: delegation }] };
};

test('a schedule made in the chat reports there once, and waits while the binding is stopped, even if that then moves', async () => {
  const { host, write, hears, set, quiet, reaches, sessionIds, texts } = await startChannel({ script });
  write('task in-1');
  await hears('Started', 'Result');

  write('task in-2');
  await eventually(() => expect(texts()[2]).toBe('Started'));
  const due = Date.now() + 2000;
  await quiet();
  await set('enabled', false);
  await reaches({ state: 'stopped' });
  await host.restart();
  await eventually(async () => expect([(await sessionIds()).length, Date.now() > due]).toEqual([1, true]));
  expect(host.model.requests).toHaveLength(5);
  await set('permissionPreset', 'read-only');
  await set('enabled', true);
  await hears('Started', 'Result', 'Started', 'Result');
  await quiet();
  await host.restart();
  write('task last');
  await hears('Started', 'Result', 'Started', 'Result', 'Done: task last');

  await (await host.newSession()).ask('task web');
  expect(host.model.requests.at(-1).toolNames).not.toContain('schedule_create');
});

test("a background job's result reaches the chat", async () => {
  const { host, ask, hears } = await startChannel({ script });
  await ask('task job');
  await writeFile(`${host.workspace}/go`, '');
  await hears('Started', 'Result');
});

test("a subagent's result reaches the chat, and its own words do not", async () => {
  const child = Promise.withResolvers();
  const { ask, hears } = await startChannel({ script: delegating(child.promise) });
  expect(await ask('task parent')).toEqual(['Started']);
  child.resolve('Only for the parent');
  await hears('Started', 'Result');
});

test.each(['job', 'parent'])(
  'what a turn of the web page starts with "task %s" reports only there',
  async (name) => {
    const child = Promise.withResolvers();
    const { host, ask, sessionIds, texts } = await startChannel({ script: delegating(child.promise) });
    await ask('task one');
    const session = new TestSession(host, (await sessionIds())[0]);
    await session.ask(`task ${name}`);
    expect(await ask('task two')).toEqual(['Done: task two']);

    child.resolve('Only for the parent');
    await writeFile(`${host.workspace}/go`, '');
    await eventually(async () => expect(JSON.stringify(await session.events())).toContain('"text":"Result"'));
    await ask('task three');
    expect(texts()).toEqual(['Done: task one', 'Done: task two', 'Done: task three']);
  },
);

test('a host that mounts the schedule plugin itself is left to do so, but a stopped binding still runs nothing', async () => {
  const { host, rows, write, hears, ask, set, sessionIds } = await startChannel({ script });
  await host.stop();
  await host.setRows([
    ...rows(host.workspace),
    { insert: [{ id: 'schedule', name: '@deepseek-ai/dsh-schedule' }] },
  ]);
  await host.start();
  write('task in-1');
  await hears('Started', 'Result');
  expect(host.output).not.toMatch(/schedule/i);

  await ask('task in-2');
  const session = new TestSession(host, (await sessionIds())[0]);
  await set('enabled', false);
  await eventually(async () => expect(JSON.stringify(await session.events())).toContain('"kind":"blocked"'));
  expect(host.model.requests).toHaveLength(5);
});

test('/stop reaches a background turn from before the permissions changed', async () => {
  const { host, ask, set, modelCalls } = await startChannel({
    script: (request) => (taskOf(request) === undefined ? never() : script(request)),
  });
  await ask('task job');
  await set('permissionPreset', 'read-only');
  await ask('task one');
  await writeFile(`${host.workspace}/go`, '');
  await modelCalls(4);
  expect(await ask('/stop')).toEqual(['Stopped.']);
  await eventually(async () =>
    expect(await host.evaluate((ctx) => ctx.agents.list().map(({ status }) => status))).toEqual([
      'idle',
      'idle',
    ]),
  );
});

test('results for a chat that cannot be reached leave room for tasks', async () => {
  let ledger = {
    ...emptyLedger(0),
    sessions: [{ sessionId: 'session', senderIds: ['1'], chat: { id: 'away' } }],
  };
  for (let number = 1; number <= 600; number += 1) {
    const turn = { number, answers: [`Result ${number}`], aside: '', ending: { kind: 'completed' } };
    ledger = (await reportOf('session', turn, true, (text) => [plain(text)]))(ledger);
  }
  expect(ledger.outbox).toHaveLength(101);
  expect(ledger.outbox.at(-1).content.text).toContain('were not sent');
});
