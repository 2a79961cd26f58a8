import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import {
  calling,
  judgeCalls,
  lines,
  liveSideAgents,
  releaseAtOnce,
  runInMain,
  shareHost,
  Side,
} from '../fixtures/side.ts';

const nextMain = shareHost();

const READ = { name: 'read', arguments: { file_path: 'notes.txt' } };
const WRITE = { name: 'write', arguments: { file_path: 'new.txt', content: 'x' } };
const EDIT = { name: 'edit', arguments: { file_path: 'notes.txt', old_string: 'alpha', new_string: 'beta' } };
const BASH = { name: 'bash', arguments: { command: 'touch touched', description: 'Touch' } };

async function start() {
  const started = await nextMain();
  const { workspace } = started.host;
  for (const name of await readdir(workspace)) await rm(join(workspace, name));
  await writeFile(join(workspace, 'notes.txt'), 'alpha');
  return { ...started, results: () => started.host.model.requests.at(-1).toolResults };
}

test('S7: a side chat reads and cannot write, before and after a restart, while main still can', async () => {
  const { host, main, side, results } = await start();
  calling(host, READ, WRITE, EDIT, BASH);
  const expected = ['read: done', 'write: refused', 'edit: refused', 'bash: refused', '< Done'];

  expect(lines(await side.ask('Try')).slice(1)).toEqual(expected);
  expect(results()).toEqual([
    expect.stringContaining('alpha'),
    ...Array(3).fill(expect.stringMatching(/read-only.*ask for it in the main session/)),
  ]);
  expect(await readdir(host.workspace)).toEqual(['notes.txt']);
  calling(host, WRITE);
  await main.ask('Write it');
  expect(await readdir(host.workspace)).toEqual(['new.txt', 'notes.txt']);

  await host.restart();
  calling(host, READ, WRITE, EDIT, BASH);
  expect(lines(await side.ask('Again')).slice(-5)).toEqual(expected);
  expect(await readdir(host.workspace)).toEqual(['new.txt', 'notes.txt']);
  expect(await readFile(join(host.workspace, 'notes.txt'), 'utf8')).toBe('alpha');
});

test("of all of main's tools, only those that read get past the gate", async () => {
  const { host, side } = await start();
  const { toolNames } = host.model.requests[0];
  // With no arguments, an admitted tool fails its own check and does nothing.
  calling(host, ...toolNames.map((name) => ({ name, arguments: {} })));
  const calls = (await side.ask('Try them all')).rows.filter(({ kind }) => kind === 'tool');
  expect(calls).toHaveLength(toolNames.length);
  expect(calls.filter(({ state }) => state !== 'refused').map(({ name }) => name)).toEqual(
    ['ask_user_question', 'get_goal', 'glob', 'grep', 'read', 'read_image', 'skill', 'web_search'].filter(
      (name) => toolNames.includes(name),
    ),
  );
});

test('another plugin that allows every call does not lift the gate', async () => {
  const { host, side } = await start();
  await side.ask('Start');
  await judgeCalls(host, { kind: 'allow' }, { prepend: true });
  calling(host, BASH);
  expect(lines(await side.ask('Try')).at(-2)).toBe('bash: refused');
  const [id] = await liveSideAgents(host);
  const sandbox = await host.evaluate(
    (ctx, id) => ctx.sessions.get(id).events.findLast(({ type }) => type === 'sandbox/mode').data,
    id,
  );
  expect(sandbox).toEqual({ mode: 'read-only' });

  await side.call('configure', { mode: 'ask' });
  expect(lines(await side.ask('Try unasked')).at(-2)).toBe('bash: refused');
});

test("like main, a chat has main's permissions as they are now, and its calls come as cards", async () => {
  const { host, main, side } = await start();
  calling(host, READ, EDIT, BASH);
  const { rows } = await side.ask('Change it', { start: { mode: 'like-main' } });
  expect(await readFile(join(host.workspace, 'notes.txt'), 'utf8')).toBe('beta');
  expect(rows.slice(1, 4).map(({ card }) => card)).toMatchObject([
    { kind: 'read', lines: [{ number: 1, text: 'alpha' }], totalLines: 1 },
    { kind: 'diff', diffs: [{ oldText: 'alpha', newText: 'beta' }] },
    { kind: 'terminal', command: 'touch touched', exitCode: 0 },
  ]);

  await runInMain(host, main.id, '/permission read-only');
  calling(host, WRITE);
  const view = await side.ask('Write');
  expect(lines(view).at(-2)).toBe('write: failed');
  expect(await readdir(host.workspace)).toEqual(['notes.txt', 'touched']);
  await host.restart();
  expect((await side.settled()).rows).toEqual(view.rows);
});

test("in no mode does a chat reach main's job, goal or plan, or start an agent", async () => {
  const { host, main, side, results } = await start();
  const background = { command: 'sleep 600', description: 'Wait', run_in_background: true };
  calling(host, { name: 'bash', arguments: background });
  await runInMain(host, main.id, '/permission danger-full-access');
  await main.ask('Start a job');
  const jobsOf = (id) => host.evaluate((ctx, id) => ctx.jobs.list(ctx.agents.get(id)), id);
  const [job] = await jobsOf(main.id);

  const directing = ['create_goal', 'update_goal', 'exit_plan_mode', 'subagent', 'subagent_fork', 'workflow'];
  directing.push('ralph', 'send_message', 'interrupt_agent');
  const onJob = ['job_kill', 'job_output'].map((name) => ({ name, arguments: { job_id: job.id } }));
  calling(host, ...directing.map((name) => ({ name, arguments: {} })), ...onJob);
  const view = await side.ask('Take over', { start: { mode: 'like-main' } });
  expect(lines(view).slice(1, -3)).toEqual(directing.map((name) => `${name}: refused`));
  expect(results().slice(-2)).toEqual(Array(2).fill(expect.stringMatching(/another session/)));
  expect(await jobsOf(main.id)).toMatchObject([{ status: 'running' }]);

  const [id] = await liveSideAgents(host);
  const startChild = (ctx, id) =>
    void ctx.sessions.create('child', { meta: { origin: 'subagent', parentSession: id } });
  await expect(host.evaluate(startChild, id)).rejects.toThrow('starts no agents');

  // Its own job ends when it is made read-only.
  calling(host, { name: 'bash', arguments: background });
  await side.ask('Start one');
  await side.call('configure', { mode: 'read-only' });
  await eventually(async () => expect(await jobsOf(id)).toMatchObject([{ status: 'killed' }]));
  await side.call('configure', { mode: 'like-main' });

  // Its own job keeps it in memory, and ends with it.
  calling(host, { name: 'bash', arguments: background });
  await side.ask('Start your own');
  const idle = new Side(host, main.id);
  host.model.script = () => 'OK';
  await idle.ask('Nothing');
  await releaseAtOnce(host);
  await eventually(async () => expect(await liveSideAgents(host)).toEqual([id]));
  await side.call('delete');
  expect(await liveSideAgents(host)).toEqual([]);
  expect(await jobsOf(main.id)).toMatchObject([{ status: 'running' }]);
});
