import { mkdir, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { afterTest, CopilotTranscript, eventually, scratchFolder, startHost } from '@dsh-tack/testkit';
import { DATA, homeWith, recorded, SETS, SHOP } from '../homes.ts';

const TOOL = 'better_harness_sessions';

/** The model calls the tool with the JSON in the prompt, then repeats the result. */
const script = ({ prompt, toolResults: [result] }) =>
  result ?? { toolCalls: [{ name: TOOL, arguments: JSON.parse(/call (\{.*\})/.exec(prompt)[1]) }] };
const call = (args = {}) => `call ${JSON.stringify(args)}`;
const homeRow = (copilot) => ({ id: 'better-harness', config: { homes: { copilot } } });
const boot = (options) => startHost({ plugins: ['better-harness'], script, ...options });

let shared;
beforeAll(async () => {
  shared = await boot();
});

async function setHome(host, to) {
  const from = (await host.call('better-harness/settings/read')).value.homes.copilot;
  await host.call('better-harness/settings/save', { edits: [{ path: ['homes', 'copilot'], from, to }] });
}

async function watchThreads(host) {
  await host.evaluate(() => {
    globalThis.threads = new Set();
    process.on('worker', (worker) => {
      globalThis.threads.add(worker);
      worker.on('exit', () => globalThis.threads.delete(worker));
    });
  });
  return (count) =>
    eventually(async () => expect(await host.evaluate(() => globalThis.threads.size)).toBe(count));
}

test('the agent gets the true totals of each recorded set, and no canary reaches the host', async () => {
  const host = shared;
  host.watchSecret('CANARY-');
  afterTest(() => setHome(host, undefined));
  for (const { home, workspace, totals } of SETS) {
    await setHome(host, join(DATA, home));
    const session = await host.newSession();
    const usage = await session.ask(call({ workspace, since: '2027-01-01', until: null }));
    expect(usage.text).toContain(`Sessions: ${totals.sessions}; prompts: ${totals.userTurns}; subagents: 1`);
    expect(usage.text).toContain(`mock-model: input ${totals.tokens.inputTokens.toLocaleString('en')}`);
    const facts = await session.ask(call({ workspace, view: 'facts', platform: 'copilot' }));
    expect(facts.text).toContain(`Tool calls: ${totals.toolCalls} (${totals.failedToolCalls} failed`);
    expect(facts.text).toContain('checks: test 3 (failed 2)');
  }
});

test("the workspace is the session's, not the host's", async () => {
  const other = await scratchFolder();
  const home = await homeWith(new CopilotTranscript(other).prompt('One').prompt('Two'));
  const host = await boot({ env: { COPILOT_HOME: home } });
  await new CopilotTranscript(host.workspace).prompt('One').saveIn(home);
  Object.assign(host, { workspace: other });
  expect((await (await host.newSession()).ask(call({ platform: 'copilot' }))).text).toContain(
    'Sessions: 1; prompts: 2',
  );
});

test('one thread serves a run of scans with fresh figures, and ends when it is idle or the plugin is off', async () => {
  const home = await scratchFolder();
  const host = await boot({ rows: [homeRow(home)] });
  const expectThreads = await watchThreads(host);
  const threadIds = () => host.evaluate(() => [...globalThis.threads].map(({ threadId }) => threadId));
  const session = await host.newSession();
  const expectOneMoreSession = async (count) => {
    await new CopilotTranscript(host.workspace).prompt('One').saveIn(home);
    expect((await session.ask(call({ platform: 'copilot' }))).text).toContain(`Sessions: ${count};`);
  };

  await expectOneMoreSession(1);
  const first = await threadIds();
  await expectOneMoreSession(2);
  expect([first.length, await threadIds()]).toEqual([1, first]);

  const report = () => host.call('better-harness/report', { workspace: host.workspace, language: 'en' });
  await Promise.all([report(), report(), report()]);
  await expectThreads(1);

  // A thread that has died while it waited gets no job.
  await host.evaluate(() => [...globalThis.threads][0].terminate());
  await host.evaluate(() => {
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (act, ms, ...rest) => {
      if (ms === 20_000) globalThis.endWait = act;
      return setTimeout(act, ms, ...rest);
    };
  });
  await expectOneMoreSession(3);
  await host.evaluate(() => globalThis.endWait());
  await expectThreads(0);

  await expectOneMoreSession(4);
  await host.setRows([{ id: 'better-harness', disabled: true }]);
  await expectThreads(0);
});

test('with no sessions it says where it looked, and bad arguments get advice', async () => {
  const session = await shared.newSession();
  expect((await session.ask(call({ platform: 'copilot' }))).text).toMatch(
    /No sessions found.*\nLooked in .*\.copilot.session-state, which does not exist/,
  );
  expect((await session.ask(call({ since: 'last week' }))).text).toContain('Write it like 2027-01-31');
  expect((await session.ask(call({ home: '/etc' }))).text).toContain('Invalid arguments');
});

test.each([
  ['configured', [homeRow(recorded('home'))], 'output 595'],
  ['unconfigured', [], 'No sessions found'],
])('it works on the headless profile, %s', async (_name, rows, phrase) => {
  const host = await boot({ profile: 'headless', rows });
  expect(await host.runHeadless(call({ workspace: SHOP }))).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining(phrase),
  });
});

test('the host answers during a scan; stopping the turn, leaving the page or turning the plugin off ends it', async () => {
  // A sparse terabyte takes no disk, and far longer to scan than any test may.
  const home = await scratchFolder();
  const path = join(home, 'session-state/endless/events.jsonl');
  await mkdir(join(path, '..'), { recursive: true });
  const host = await boot({ rows: [homeRow(home)] });
  await writeFile(path, `${new CopilotTranscript(host.workspace).lines[0]}\n`);
  await truncate(path, 2 ** 40);
  const expectThreads = await watchThreads(host);
  const startScan = async () => {
    const session = await host.newSession();
    await session.send(call({ view: 'review' }));
    await expectThreads(1);
    return session;
  };

  const stopped = await startScan();
  await host.rpc('session.cancel', { sessionId: stopped.id });
  expect((await stopped.finishedTurn()).reason.kind).toBe('aborted');
  await expectThreads(0);

  const page = new AbortController();
  const reply = fetch(`${host.url}/api/better-harness/report`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ workspace: host.workspace, language: 'en' }),
    signal: page.signal,
  });
  await expectThreads(1);
  page.abort();
  await expect(reply).rejects.toMatchObject({ name: 'AbortError' });
  await expectThreads(0);

  const session = await startScan();
  expect(host.model.requests.at(-1).toolNames).toContain(TOOL);
  await host.setRows([{ id: 'better-harness', disabled: true }]);
  await expectThreads(0);
  await session.finishedTurn();
  expect(host.model.requests.at(-1).toolNames).not.toContain(TOOL);
});
