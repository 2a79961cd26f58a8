import { join, relative } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '@dsh-tack/testkit';
import { qwen } from '../../../src/hosts/qwen/index.ts';
import { SHOP } from '../../homes.ts';
import { notesOf, save, toolsOf } from '../summaries.ts';

const timestamp = '2027-01-02T09:00:00.000Z';

async function read(...rows) {
  const lines = rows.map((row) => JSON.stringify({ timestamp, cwd: SHOP, ...row }));
  return qwen.read(await save(join(await scratchFolder(), 'a.jsonl'), lines.join('\n')));
}

const call = (id, name = 'run_shell_command', args = { command: 'npm test' }) => ({
  type: 'assistant',
  message: { parts: [{ functionCall: { id, name, args } }] },
});
const result = (id, response, toolCallResult = {}) => ({
  type: 'tool_result',
  message: { parts: [{ functionResponse: { id, name: 'run_shell_command', response } }] },
  toolCallResult,
});
const notice = (subtype, systemPayload) => ({ type: 'system', subtype, systemPayload });
const telemetry = (uiEvent) => notice('ui_telemetry', { uiEvent });
const exited = (code) => `\nExit Code: ${code}\nSignal: (none)`;

test.each([
  ['failed', 2, { output: `Output: x${exited(2)}` }, { status: 'success' }],
  ['ok', 0, { output: `Output: x${exited(1)}\nError: (none)${exited(0)}` }, {}],
  ['failed', null, { error: 'No such folder' }, {}],
  ['denied', null, { error: 'Not allowed' }, { status: 'error', errorType: 'execution_denied' }],
  ['denied', null, { error: '[Operation Cancelled] Reason: User did not allow tool call' }, {}],
])('a command is %s with exit code %s for %j', async (outcome, exitCode, response, status) => {
  expect(toolsOf(await read(call('1'), result('1', response, status)))).toMatchObject([
    { outcome, exitCode },
  ]);
});

test('a call with no id is paired by its name, and one with no result stays unknown', async () => {
  const summary = await read(
    call(undefined),
    result('made-up', { output: '' }),
    call('2', 'mcp__docs__find'),
  );
  expect(toolsOf(summary)).toMatchObject([{ outcome: 'ok' }, { outcome: 'unknown', server: 'docs' }]);
});

test('calls of one tool that have no ids take their results in order', async () => {
  const parts = ['npm test', 'git status'].map((command) => ({
    functionCall: { name: 'run_shell_command', args: { command } },
  }));
  const summary = await read(
    { type: 'assistant', message: { parts } },
    result('made-up-1', { output: exited(1) }),
    result('made-up-2', { output: exited(0) }),
  );
  expect(toolsOf(summary)).toMatchObject([
    { command: 'npm test', outcome: 'failed' },
    { command: 'git status', outcome: 'ok' },
  ]);
});

test('only a person’s decision is a permission, and a refusal counts once', async () => {
  const summary = await read(
    ...['auto_accept', 'accept', 'reject'].flatMap((decision) => [
      call(decision),
      telemetry({ call_id: decision, decision }),
      result(
        decision,
        decision === 'reject' ? { error: '[Operation Cancelled] Reason: User did not allow' } : {},
      ),
    ]),
  );
  expect(notesOf(summary)).toEqual(['permission npm test ok', 'permission npm test denied']);
  expect(toolsOf(summary).map(({ outcome }) => outcome)).toEqual(['ok', 'ok', 'denied']);
});

test('prompts, turns with approvals off, compactions, hooks and plans are told', async () => {
  const hook = { 'event.name': 'hook_lifecycle', eventName: 'Stop' };
  const summary = await read(
    { type: 'user', subtype: 'notification' },
    { type: 'user', provenance: 'mod_prompt' },
    notice('session_approval_mode', { mode: 'yolo' }),
    { type: 'user' },
    { type: 'user', executionContext: { approvalMode: 'default' } },
    notice('chat_compression', {}),
    telemetry({ ...hook, phase: 'started' }),
    telemetry({ ...hook, phase: 'ended', outcome: 'timeout' }),
    call('1', 'todo_write'),
    result('1', {}),
  );
  expect(notesOf(summary)).toEqual([
    'prompt ok',
    'unguarded ok',
    'prompt ok',
    'compaction ok',
    'hook Stop failed',
    'plan todo_write ok',
  ]);
});

test('thoughts are added only where the total shows that they were counted apart', async () => {
  const counts = { promptTokenCount: 100, candidatesTokenCount: 10, thoughtsTokenCount: 4 };
  const { requests } = await read(
    ...[110, 114].map((totalTokenCount) => ({
      type: 'assistant',
      usageMetadata: { ...counts, totalTokenCount },
    })),
  );
  expect(requests.map(({ tokens }) => tokens.outputTokens)).toEqual([10, 14]);
});

test('a fork with nothing of its own yet is an empty session', async () => {
  const summary = await read({ type: 'user', forkedFrom: { sessionId: 'parent' } });
  expect(summary).toMatchObject({ startedAt: Date.parse(timestamp), steps: [] });
});

test('archived chats are listed, and the files beside a transcript are not', async () => {
  const project = join(await scratchFolder(), 'c--work-shop');
  const wanted = ['chats/a.jsonl', 'chats/archive/b.jsonl', 'subagents/a/agent-x.jsonl'];
  for (const path of [...wanted, 'chats/a.ledger.jsonl', 'subagents/a/agent-x.meta.json'])
    await save(join(project, path), '');
  const found = qwen.list(join(project, '..'), ['C:\\Work\\Shop']);
  expect(found.map((path) => relative(project, path)).sort()).toEqual(wanted);
});
