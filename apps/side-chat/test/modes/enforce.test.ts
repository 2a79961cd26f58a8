import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { lines, liveSideAgents, startWithMain } from '../fixtures/side.ts';

const READ = { name: 'read', arguments: { file_path: 'notes.txt' } };
const WRITE = { name: 'write', arguments: { file_path: 'new.txt', content: 'x' } };
const EDIT = { name: 'edit', arguments: { file_path: 'notes.txt', old_string: 'alpha', new_string: 'beta' } };
const BASH = { name: 'bash', arguments: { command: 'touch touched', description: 'Touch' } };

async function start() {
  const started = await startWithMain();
  await writeFile(join(started.host.workspace, 'notes.txt'), 'alpha');
  const calling = (...toolCalls) => {
    started.host.model.script = ({ toolResults }) => (toolResults.length > 0 ? 'Done' : { toolCalls });
  };
  return { ...started, calling, results: () => started.host.model.requests.at(-1).toolResults };
}

test('S7: a side chat reads and cannot write, before and after a restart, while main still can', async () => {
  const { host, main, side, calling, results } = await start();
  calling(READ, WRITE, EDIT, BASH);
  const expected = ['read: done', 'write: refused', 'edit: refused', 'bash: refused', '< Done'];

  expect(lines(await side.ask('Try')).slice(1)).toEqual(expected);
  expect(results()).toEqual([
    expect.stringContaining('alpha'),
    ...Array(3).fill(expect.stringMatching(/read-only.*ask for it in the main session/)),
  ]);
  expect(await readdir(host.workspace)).toEqual(['notes.txt']);
  calling(WRITE);
  await main.ask('Write it');
  expect(await readdir(host.workspace)).toEqual(['new.txt', 'notes.txt']);

  await host.restart();
  calling(READ, WRITE, EDIT, BASH);
  expect(lines(await side.ask('Again')).slice(-5)).toEqual(expected);
  expect(await readdir(host.workspace)).toEqual(['new.txt', 'notes.txt']);
  expect(await readFile(join(host.workspace, 'notes.txt'), 'utf8')).toBe('alpha');
});

test("of all of main's tools, only those that read get past the gate", async () => {
  const { host, side, calling } = await start();
  const { toolNames } = host.model.requests[0];
  // With no arguments, an admitted tool fails its own check and does nothing.
  calling(...toolNames.map((name) => ({ name, arguments: {} })));
  const calls = (await side.ask('Try them all')).rows.filter(({ kind }) => kind === 'tool');
  expect(calls).toHaveLength(toolNames.length);
  expect(calls.filter(({ state }) => state !== 'refused').map(({ name }) => name)).toEqual(
    ['get_goal', 'glob', 'grep', 'read', 'read_image', 'skill', 'web_search'].filter((name) =>
      toolNames.includes(name),
    ),
  );
});

test('another plugin that allows every call does not lift the gate', async () => {
  const { host, side, calling } = await start();
  await side.ask('Start');
  await host.evaluate(
    (ctx) => void ctx.on('tools/pre-execute', async () => ({ kind: 'allow' }), { prepend: true }),
  );
  calling(BASH);
  expect(lines(await side.ask('Try')).at(-2)).toBe('bash: refused');
  const [id] = await liveSideAgents(host);
  const sandbox = await host.evaluate(
    (ctx, id) => ctx.sessions.get(id).events.findLast(({ type }) => type === 'sandbox/mode').data,
    id,
  );
  expect(sandbox).toEqual({ mode: 'read-only' });
});

test('a question or an approval never waits: the model is told what to do instead', async () => {
  const { host, side, calling, results } = await start();
  calling({ name: 'ask_user_question', arguments: { questions: [{ id: 'q', question: 'Which?' }] } });
  await side.ask('Ask me');
  expect(results()).toEqual([expect.stringContaining('in your reply instead')]);

  calling(READ);
  await host.evaluate((ctx) => void ctx.on('tools/pre-execute', async () => ({ kind: 'ask' })));
  expect(lines(await side.ask('Read')).at(-2)).toBe('read: refused');
  expect(results()).toEqual([expect.stringMatching(/needs an approval.*Answer without it/)]);

  // This one asks ahead of our listener, so the request reaches the host's approval service.
  await host.evaluate(
    (ctx) => void ctx.on('tools/pre-execute', async () => ({ kind: 'ask' }), { prepend: true }),
  );
  await side.ask('Read again');
  expect(results()).toEqual([expect.stringContaining('no approval channel is available')]);
});
