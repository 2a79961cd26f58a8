import { expect, test } from '@jest/globals';
import { CodexTranscript, scratchFolder } from '@dsh-tack/testkit';
import { codex } from '../../../src/hosts/codex/index.ts';
import { SHOP } from '../../homes.ts';
import { notesOf, toolsOf } from '../summaries.ts';

const PATCH = '*** Begin Patch\n*** Update File: README.md\n@@\n-npm test\n+x\n*** End Patch';
const header = (status) => `Chunk ID: 1a\nWall time: 1.0 seconds\n${status}\nOutput:\n`;
const turn = (context = {}) => new CodexTranscript(SHOP).prompt('Go.', context);
const read = async (rollout) => codex.read(await rollout.saveIn(await scratchFolder()));

test.each([
  ['a quoted exit', `${header('Process exited with code 0')}Process exited with code 1`, 'ok', 0],
  ['an exit', header('Process exited with code 127'), 'failed', 127],
  ['the older header', 'Exit code: 2\nWall time: 0 seconds\nOutput:\n', 'failed', 2],
  ['the oldest, JSON', JSON.stringify({ output: 'Exit code: 0', metadata: { exit_code: 3 } }), 'failed', 3],
  ['a list of parts', [{ type: 'input_text', text: header('Process exited with code 1') }], 'failed', 1],
  ['a running process', `${header('Process running with session ID 7')}Exit code: 1`, 'unknown', null],
  ['an interruption', 'aborted by user after 3.1s', 'unknown', null],
  ['a refusal', 'exec command rejected by user', 'denied', null],
  [
    'a wrapped refusal',
    'exec_command failed: CreateProcess { message: "Rejected(\\"no\\")" }',
    'denied',
    null,
  ],
  ['no process', 'exec_command failed: { message: "Rejected(\\"Failed to create it\\")" }', 'failed', null],
  ['bad arguments', 'failed to parse function arguments: missing field `cmd`', 'failed', null],
])('a command that ends with %s', async (_, output, outcome, exitCode) => {
  const summary = await read(turn().call('exec_command', { cmd: 'npm test' }, output));
  expect(toolsOf(summary)).toMatchObject([{ outcome, exitCode, command: 'npm test' }]);
});

test('the exit that a poll learns of belongs to the command', async () => {
  const running = header('Process running with session ID 7');
  const rollout = turn()
    .call('exec_command', { cmd: 'npm test' }, running)
    .call('write_stdin', { session_id: 7 }, running)
    .call('write_stdin', { session_id: 7 }, header('Process exited with code 1'));
  expect(toolsOf(await read(rollout))).toMatchObject([
    { command: 'npm test', outcome: 'failed', exitCode: 1 },
    { outcome: 'ok' },
    { outcome: 'ok' },
  ]);
});

test('a process that was stopped when the session closed has not failed', async () => {
  const rollout = turn().call(
    'exec_command',
    { cmd: 'npm start' },
    header('Process running with session ID 7'),
  );
  const id = JSON.parse(rollout.lines.at(-1)).payload.call_id;
  rollout.event('item_completed', {
    item: { type: 'CommandExecution', id, status: 'failed', exit_code: -1 },
  });
  expect(toolsOf(await read(rollout))).toMatchObject([{ outcome: 'unknown', exitCode: null }]);
});

test('a patch is an edit however it is sent', async () => {
  const rollout = turn()
    .item('custom_tool_call', { call_id: 'a', name: 'apply_patch', input: PATCH })
    .item('custom_tool_call_output', { call_id: 'a', output: 'apply_patch verification failed: no match' })
    .call('apply_patch', { input: PATCH }, 'patch rejected by user')
    .call('shell', { command: ['apply_patch', PATCH] }, 'Exit code: 0\n')
    .call(
      'shell',
      { command: ['bash', '-lc', `cd docs && apply_patch <<'P'\n${PATCH}\nP`] },
      'Exit code: 0\n',
    );
  expect(toolsOf(await read(rollout))).toMatchObject(
    ['failed', 'denied', 'ok', 'ok'].map((outcome) => ({
      action: 'edit',
      outcome,
      editsOnlyDocs: true,
      check: null,
    })),
  );
});

test('an MCP call has its server, and fails as its verdict says', async () => {
  const rollout = turn()
    .item('function_call', { name: 'mcp__docs__search', arguments: '{}', call_id: 'a' })
    .event('mcp_tool_call_end', { call_id: 'a', result: { Ok: { isError: true } } })
    .item('function_call_output', { call_id: 'a', output: 'No index.' })
    .item('function_call', { name: 'search', namespace: 'mcp__docs', arguments: '{}', call_id: 'b' })
    .event('item_completed', { item: { type: 'McpToolCall', id: 'b', status: 'completed' } })
    .item('function_call_output', { call_id: 'b', output: 'failed to is a phrase' });
  expect(toolsOf(await read(rollout))).toMatchObject(
    ['failed', 'ok'].map((outcome) => ({
      name: 'mcp__docs__search',
      action: 'mcp',
      server: 'docs',
      outcome,
    })),
  );
});

test('the commands of a script are steps too', async () => {
  const item = { type: 'CommandExecution', id: 'exec-1', command: ['/bin/zsh', '-lc', 'npm test'] };
  const rollout = turn()
    .item('custom_tool_call', { call_id: 'a', name: 'exec', input: 'await tools.exec_command()' })
    .event('item_completed', { item: { ...item, status: 'failed', exit_code: 1 } })
    .item('custom_tool_call_output', { call_id: 'a', output: 'Script completed' });
  expect(toolsOf(await read(rollout))).toMatchObject([
    { name: 'exec', outcome: 'ok' },
    { command: 'npm test', outcome: 'failed', exitCode: 1 },
  ]);
});

test('skills, plans and compactions are noted, and unknown rows counted', async () => {
  const rollout = turn()
    .item('message', { role: 'user', content: [{ text: '<skill>\n<name>deploy</name>\n</skill>' }] })
    .call('exec_command', { cmd: 'sed -n 1,99p ~/.codex/skills/.system/pdf/SKILL.md' }, 'Exit code: 0\n')
    .call('exec_command', { cmd: 'cat .agents/skills/gone/SKILL.md' }, 'Exit code: 1\n')
    .call('exec_command', { cmd: 'git add .agents/skills/new/SKILL.md' }, 'Exit code: 0\n')
    .call('update_plan', { plan: [] }, 'Plan updated')
    .row('compacted', { message: 'So far…' })
    .event('context_compacted')
    .event('from_the_future')
    .event('item_completed', { item: { type: 'FromTheFuture' } });
  const summary = await read(rollout);
  expect(notesOf(summary)).toEqual([
    'prompt ok',
    'skill deploy ok',
    'skill pdf ok',
    'plan update ok',
    'compaction ok',
  ]);
  expect(summary.unknownEvents).toBe(2);
});

test('a stretch is unguarded only with neither approvals nor a sandbox', async () => {
  const open = { approval_policy: 'never', sandbox_policy: { type: 'danger-full-access' } };
  const rollout = turn({ approval_policy: 'never' })
    .prompt('', open)
    .prompt('', open)
    .prompt('')
    .prompt('', open);
  const unguarded = (await read(rollout)).steps.filter(({ kind }) => kind === 'unguarded');
  expect(unguarded.map(({ line }) => line)).toEqual([7, 19]);
});

test('each request counts once, from the best source of its turn', async () => {
  const record = { response_id: 'r', usage: { input_tokens: 30, output_tokens: 3 } };
  const rollout = turn().event('token_count', { info: null }).respond({ inputTokens: 10, outputTokens: 1 });
  rollout.lines.push(rollout.lines.at(-1));
  rollout
    .respond({ inputTokens: 10, outputTokens: 1 })
    .prompt('Resumed by a newer Codex.', { model: 'gpt-6' })
    .row('token_usage_record', record)
    .row('token_usage_record', record)
    .respond({ inputTokens: 30, outputTokens: 3 });
  expect((await read(rollout)).requests).toMatchObject([
    { source: 'token_count', model: 'gpt-5.4', tokens: { inputTokens: 10 } },
    { source: 'token_count', model: 'gpt-5.4', tokens: { inputTokens: 10 } },
    { source: 'token_usage_record', model: 'gpt-6', tokens: { inputTokens: 30, cacheWriteTokens: null } },
  ]);
});

test('a folder outside ASCII is read as it was written, and a review is no session', async () => {
  const path = await new CodexTranscript('/home/dev/店', { source: { subagent: 'review' } }).saveIn(
    await scratchFolder(),
  );
  expect(codex.identify(path, [])).toMatchObject({ cwd: '/home/dev/店', parentId: expect.any(String) });
});
