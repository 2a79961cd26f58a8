import { expect, test } from '@jest/globals';
import { CopilotTranscript } from '@dsh-tack/testkit';
import { factsOf, homeWith, recorded, SHOP } from '../../homes.ts';

const row = (name, outcomes) => ({
  name,
  count: Object.values(outcomes).reduce((sum, count) => sum + count, 0),
  ...{ ok: 0, failed: 0, denied: 0, unknown: 0, ...outcomes },
});
const factsAfter = async (write) => factsOf(await homeWith(write(new CopilotTranscript(SHOP))));

test.each(['home', 'home-1.0.75', 'home-1.0.40'])(
  'a failing npm test is a failed check in %s',
  async (name) => {
    const { activity } = await factsOf(recorded(name));
    expect(activity.checks).toEqual([row('test', { failed: 2, ok: 1 })]);
    expect(activity.skills).toEqual([row('release-notes', { ok: 1 })]);
    expect(activity.subagents).toEqual([row('general-purpose', { ok: 1 })]);
  },
);

test('a call that a person rejects is denied', async () => {
  const { activity } = await factsOf(recorded('home-fork'));
  expect(activity.tools).toEqual([row('bash', { failed: 1, denied: 1 })]);
  expect(activity.permissions).toEqual([row('ls', { ok: 1 }), row('touch', { denied: 1 })]);
});

test('an unknown tool, a background command and one with a large output each fail once', async () => {
  expect((await factsOf(recorded('home-shells'))).activity.tools).toEqual([
    row('bash', { ok: 1, failed: 1 }),
    row('nosuch', { failed: 1 }),
    row('read_bash', { failed: 1 }),
  ]);
});

test.each([
  ['bash', 'no\n<exited with exit code 1>', 1],
  ['powershell', 'no\r\n<shellId: a b completed with exit code -1>\r\n', 1],
  ['bash', '<exited with exit code 1>\n<exited with exit code 0>', 0],
  ['bash', '<exited with exit code 1> is in the log', 0],
  ['view', 'a saved log\n<exited with exit code 1>', 0],
])('%s with the result %j has %i failures', async (name, output, failures) => {
  const { totals } = await factsAfter((transcript) =>
    transcript.respond({ inputTokens: 1, outputTokens: 1, calls: [{ name, output }] }),
  );
  expect(totals).toMatchObject({ toolCalls: 1, failedToolCalls: failures });
});

test('a check whose exit code is hidden or missing has an unknown outcome', async () => {
  const calls = [
    { name: 'bash', arguments: { command: 'npm test | tail' }, exitCode: 0 },
    {
      name: 'bash',
      arguments: { command: 'npm test' },
      output: '<command started in background with shellId: a>',
    },
  ];
  const { activity } = await factsAfter((transcript) =>
    transcript.respond({ inputTokens: 1, outputTokens: 1, calls }).event('tool.execution_start', {
      toolCallId: 'open',
      toolName: 'bash',
      arguments: { command: 'npm test' },
    }),
  );
  expect(activity.checks).toEqual([row('test', { unknown: 3 })]);
});

test("only a person's messages are prompts", async () => {
  const { totals } = await factsAfter((transcript) =>
    transcript
      .prompt('Mine')
      .event('user.message', { source: 'skill-pdf' })
      .event('user.message', { isAutopilotContinuation: true })
      .event('user.message', {}, { agentId: 'child' }),
  );
  expect(totals.userTurns).toBe(1);
});

test('hooks, subagents, compactions and plans have their outcomes, and unknown events are counted', async () => {
  const { activity, coverage } = await factsAfter((transcript) =>
    transcript
      .event('hook.end', { hookType: 'preToolUse', success: false })
      .event('subagent.started', { toolCallId: 'a', agentName: 'explore' })
      .event('subagent.started', { toolCallId: 'b', agentName: 'explore' })
      .event('subagent.failed', { toolCallId: 'a' })
      .event('session.compaction_complete', { trigger: 'manual', success: true })
      .event('session.plan_changed', { operation: 'create' })
      .event('session.truncation')
      .event('session.of_tomorrow'),
  );
  expect(activity).toMatchObject({
    hooks: [row('preToolUse', { failed: 1 })],
    subagents: [row('explore', { failed: 1, unknown: 1 })],
    compactions: [row('manual', { ok: 1 })],
    plans: [row('create', { ok: 1 })],
  });
  expect(coverage).toMatchObject({ status: 'complete', unknownEvents: 1 });
});

test('text in the place of a name is not kept', async () => {
  const report = await factsAfter((transcript) =>
    transcript
      .respond({
        model: '/opt/CANARY-models/a',
        inputTokens: 1,
        outputTokens: 1,
        calls: [{ name: 'cat CANARY-file' }],
      })
      .event('skill.invoked', { name: '<b>CANARY-skill</b>' })
      .event('CANARY-type'),
  );
  expect(report.activity.tools).toEqual([row(null, { ok: 1 })]);
  expect(JSON.stringify(report)).not.toContain('CANARY');
});
