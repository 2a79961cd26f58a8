import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '@dsh-tack/testkit';
import { dsh } from '../../../src/hosts/dsh/index.ts';
import { notesOf, save, toolsOf } from '../summaries.ts';

async function read(...events) {
  const rows = events.map(([type, data, rest], seq) => ({ type, seq, time: 2, data, ...rest }));
  const lines = [{ type: 'session', version: 0, createdAt: 1 }, ...rows].map((row) => JSON.stringify(row));
  return dsh.read(await save(join(await scratchFolder(), 'session.jsonl'), lines.join('\n')));
}

const call = (name, input) => ['tool/call', { callId: 'a', name, arguments: JSON.stringify(input) }];
const result = (text, code?) => [
  'tool/result',
  { message: { content: [{ toolCallId: 'a', isError: !!code, content: [{ text }] }] }, error: { code } },
];

test.each([
  ['[exit code: 1]\nis what it printed', undefined, 'ok', 0],
  ['[exit code: 127]', undefined, 'failed', 127],
  ['x\n[timed out after 100ms]', undefined, 'failed', null],
  ['x\n[killed by signal: SIGKILL]', undefined, 'failed', null],
  ['x\n[shell exited: code 3]\nThe persistent bash shell was reset.', undefined, 'failed', 3],
  ['x\n[sandbox: file access denied under read-only mode]\n[exit code: 1]', undefined, 'denied', 1],
  ['Error', 'TOOL_OUTCOME_UNKNOWN', 'unknown', null],
])('a command that ends with %j', async (text, code, outcome, exitCode) => {
  const summary = await read(call('bash', { command: 'ls' }), result(text, code));
  expect(toolsOf(summary)).toMatchObject([{ outcome, exitCode }]);
});

test('a check that only started in the background has not passed', async () => {
  const summary = await read(
    call('bash', { command: 'npm test', run_in_background: true }),
    result('started'),
  );
  expect(toolsOf(summary)).toMatchObject([{ outcome: 'unknown' }]);
});

test('a result that compaction writes again ends no later call of the same id', async () => {
  const rewritten = [...result('[exit code: 1]'), { surfaceOp: { op: 'replace' } }];
  const ls = call('bash', { command: 'ls' });
  const summary = await read(ls, result('[exit code: 1]'), ls, rewritten, result(''));
  expect(toolsOf(summary)).toMatchObject([{ outcome: 'failed' }, { outcome: 'ok' }]);
});

test('the calls of a script are steps too', async () => {
  const inner = { subCallId: 'a:1', name: 'mcp__docs__search', arguments: {} };
  const summary = await read(
    call('run_code', {}),
    ['tool/code-dispatch-start', inner],
    ['tool/code-dispatch', { ...inner, isError: true }],
    result(''),
  );
  expect(toolsOf(summary)).toMatchObject([
    { outcome: 'ok' },
    { action: 'mcp', server: 'docs', outcome: 'failed' },
  ]);
});

test('hooks, plans, invoked skills and failed compactions are noted, and unknown events counted', async () => {
  const summary = await read(
    ...[0, 1, 2, undefined].map((exitCode) => ['hook/result', { point: 'Stop', exitCode }]),
    ['plan/mode', { active: true }],
    ['plan/mode', { active: false }],
    ['user/message', { source: { kind: 'skill-invocation', name: 'deploy' } }],
    ['compaction/start', {}],
    ['compaction/end', { error: 'Too long.' }],
    ['from/the-future', {}],
  );
  expect(notesOf(summary)).toEqual([
    ...['ok', 'failed', 'denied', 'failed'].map((outcome) => `hook Stop ${outcome}`),
    'plan enter ok',
    'skill deploy ok',
    'compaction auto failed',
  ]);
  expect(summary.unknownEvents).toBe(1);
});

test('a reply with no usage has unknown tokens, not none', async () => {
  const usage = { inputTokens: 1, cacheReadTokens: 2, cacheWriteTokens: 4, outputTokens: 8 };
  const { requests } = await read(['assistant/message', {}], ['assistant/message', { usage }]);
  expect(requests.map(({ tokens }) => tokens.inputTokens)).toEqual([null, 7]);
});
