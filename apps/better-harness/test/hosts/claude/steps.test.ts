import { expect, test } from '@jest/globals';
import { notesOf, toolsOf } from '../summaries.ts';
import { calling, read, started } from './sessions.ts';

const notesIn = async (transcript) => notesOf(await read(transcript)).slice(1);
const bash = (call) => ({ name: 'Bash', input: { command: 'npm test' }, ...call });
const decided = (decision, source) => ({ permissionDecision: { decision, source } });
const hook = (type, hookEvent) => ({ attachment: { type, hookEvent }, type: 'attachment' });

test.each([
  ['an injected message', 'Base directory', { isMeta: true }],
  ['the summary of a compaction', 'This session is being continued', { isCompactSummary: true }],
  ['a message from another agent', 'Done.', { origin: { kind: 'task-notification' } }],
  ['a notification', '<task-notification>done', {}],
  ['a local command', '<command-name>/model</command-name>', {}],
  ['its output', '<local-command-stdout>ok', {}],
  ['a command typed with !', '<bash-input>ls</bash-input>', {}],
  ['an interruption', [{ type: 'text', text: '[Request interrupted by user]' }], {}],
])('%s is no prompt', async (_, content, fields) => {
  expect(await notesIn(started().prompt(content, fields))).toEqual([]);
});

test('a picture alone is a prompt, and a slash command is a prompt and a skill', async () => {
  const command = '<command-message>notes</command-message>\n<command-name>/shop:notes</command-name>';
  const transcript = started()
    .prompt([{ type: 'image' }])
    .prompt(command);
  expect(await notesIn(transcript)).toEqual(['prompt ok', 'prompt ok', 'skill shop:notes ok']);
});

test('each turn with approvals off is marked', async () => {
  const transcript = started()
    .prompt('A', { permissionMode: 'bypassPermissions' })
    .prompt('B', { permissionMode: 'acceptEdits' });
  expect(await notesIn(transcript)).toEqual(['prompt ok', 'unguarded ok', 'prompt ok']);
});

test.each([
  ['failed', 127, { output: 'Exit code 127\nnot found', isError: true }],
  ['ok', 0, { output: 'Exit code 1\nis only what it printed' }],
  ['unknown', null, { output: 'Command running in background with ID: b1' }],
  ['failed', null, { output: 'Command timed out', isError: true }],
  ['denied', null, { isError: true, row: { toolDenialKind: 'permission-rule' } }],
  ['denied', null, { isError: true, row: decided('reject', 'config') }],
  ['denied', null, { output: "The user doesn't want to proceed with this tool use.", isError: true }],
])('a command is %s with exit code %s for %j', async (outcome, exitCode, result) => {
  expect(toolsOf(await read(calling(bash(result))))).toMatchObject([{ outcome, exitCode }]);
});

test('a permission is a refusal or what a person approved, and not what a rule allowed', async () => {
  const transcript = calling(
    bash({ row: decided('accept', 'config') }),
    bash({ row: decided('accept', 'user_temporary') }),
    { name: 'Edit', isError: true, row: decided('reject', 'user_reject') },
  );
  expect(await notesIn(transcript)).toEqual(['permission npm test ok', 'permission edit denied']);
});

test('servers, plans, loaded skills and the size of a result are told', async () => {
  const summary = await read(
    calling(
      { name: 'mcp__shop_docs__find__all', output: 'x'.repeat(5000) },
      { name: 'ExitPlanMode' },
      { name: 'Skill', input: { skill: 'missing' }, isError: true },
      { name: 'Skill', input: { command: 'older' } },
    ),
  );
  expect(toolsOf(summary)[0]).toMatchObject({ action: 'mcp', server: 'shop_docs' });
  expect(toolsOf(summary)[0].outputBytes).toBeGreaterThan(5000);
  expect(notesOf(summary)).toEqual(['prompt ok', 'plan ExitPlanMode ok', 'skill older ok']);
});

test('each hook counts once, and one that blocks has not failed', async () => {
  const errors = { hookErrors: ['blocked', 'broke'], failedHookErrorIndexes: [1] };
  const transcript = started()
    .row(hook('hook_success', 'SessionStart'))
    .row(hook('hook_non_blocking_error', 'PostToolUse'))
    .row(hook('hook_non_blocking_error', 'Stop'))
    .row({ type: 'system', subtype: 'stop_hook_summary', hookCount: 3, ...errors });
  expect(await notesIn(transcript)).toEqual([
    'hook SessionStart ok',
    'hook PostToolUse failed',
    'hook Stop failed',
    'hook Stop denied',
    'hook Stop ok',
  ]);
});

test('rows that are written again after a compaction count once', async () => {
  const transcript = calling(bash({}));
  const earlier = [...transcript.lines];
  transcript.row({ type: 'system', subtype: 'compact_boundary', compactMetadata: { trigger: 'auto' } });
  transcript.lines.push(...earlier);
  const summary = await read(transcript);
  expect(notesOf(summary)).toEqual(['prompt ok', 'compaction auto ok']);
  expect([toolsOf(summary).length, summary.requests.length]).toEqual([1, 1]);
});

test('a subagent inside its parent’s file is marked, and its task is no prompt', async () => {
  const transcript = started();
  const child = calling({ name: 'Read' }).lines;
  transcript.lines.push(...child.map((line) => line.replace('"isSidechain":false', '"isSidechain":true')));
  expect((await read(transcript)).steps.map(({ kind, subagent }) => [kind, subagent])).toEqual([
    ['prompt', undefined],
    ['subagent', ''],
    ['tool', ''],
  ]);
});

test('a result that is still being written leaves its call unknown, wherever it is cut', async () => {
  const transcript = calling(bash({ output: 'a }' }));
  const whole = transcript.lines.pop();
  for (const { index } of whole.slice(0, -1).matchAll(/[},]/g)) {
    transcript.lines[3] = whole.slice(0, index + 1);
    const { steps, gaps } = await read(transcript);
    expect([steps[1].outcome, gaps]).toEqual(['unknown', [{ code: 'unreadable-line', count: 1, line: 4 }]]);
  }
});
