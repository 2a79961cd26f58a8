import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { CopilotTranscript, eventually, scratchFolder } from '@dsh-tack/testkit';
import { pack, unpack } from '../../src/cache/packed-summary.ts';
import { progressOn } from '../../src/command-line/progress.ts';
import { copilot } from '../../src/hosts/copilot/index.ts';
import { resolveScope } from '../../src/scope/scope.ts';
import { overviewOf } from '../../src/session-analysis/overview.ts';
import { readAll } from '../../src/session-analysis/reading/threads.ts';
import { toolStepOf, UNFINISHED } from '../../src/transcripts/tool-step.ts';
import { useSalt } from '../../src/transcripts/fingerprint.ts';
import { factsOf, gapsOf, homeWith, recorded, SHOP, transcriptsIn } from '../homes.ts';

const call = (at, extra) => ({
  ...toolStepOf({ at, line: at, name: 'ls', action: 'other' }, UNFINISHED),
  ...extra,
});
const prompt = (at, extra) => ({ kind: 'prompt', at, line: at, name: null, outcome: 'ok', ...extra });
const request = (at, key) => ({
  at,
  key,
  source: 'row',
  model: null,
  tokens: { inputTokens: 1, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 1 },
});

/** Scans a host whose files are given as data, by id. */
async function scanOf(files, dates = {}) {
  const host = {
    ...copilot,
    list: () => Object.keys(files),
    identify: (id) => ({ id, parentId: null, cwd: SHOP, problem: null, ...files[id] }),
    read: (id) => {
      const { steps = [], requests = [], startedAt = steps[0].at } = files[id];
      return { startedAt, steps, requests, runs: [], gaps: [], unknownEvents: 0 };
    },
  };
  const scope = resolveScope({ cwd: SHOP, homes: {}, cache: false }, {});
  const sessions = [];
  const window = { ...scope.window, ...dates };
  const overview = await overviewOf({ ...scope, window, sources: [{ host, home: '/' }] }, (session) =>
    sessions.push(session),
  );
  return { ...overview, sessions };
}

const storyOf = ({ summary }) =>
  summary.steps.map(({ kind, subagent }) => [kind, subagent].filter(Boolean).join(' of '));

test('subagents join their session in order of time, however nested and wherever they ran', async () => {
  const { totals, sessions, coverage } = await scanOf({
    grandchild: { parentId: 'child', cwd: null, steps: [call(4)] },
    child: { parentId: 'main', cwd: '/tmp/worktree', steps: [prompt(2), call(3)] },
    main: { steps: [prompt(1), call(5)] },
    other: { cwd: '/elsewhere', steps: [prompt(1)] },
    visitor: { parentId: 'other', steps: [call(2)] },
  });
  expect(sessions.map(storyOf)).toEqual([
    ['prompt', 'subagent of child', 'tool of child', 'subagent of grandchild', 'tool of grandchild', 'tool'],
  ]);
  expect(totals).toMatchObject({ sessions: 1, subagents: 2, userTurns: 1, toolCalls: 3 });
  expect(coverage).toMatchObject({ status: 'complete', sessions: { counted: 1, otherWorkspace: 1 } });
});

test.each([
  ['is gone', {}],
  ['cannot be read', { main: { problem: 'unsupported-version' } }],
  ['is its own subagent', { main: { parentId: 'child', problem: 'no-transcript' } }],
])('a subagent whose session %s counts, but as no session', async (_name, parent) => {
  const report = await scanOf({ ...parent, child: { parentId: 'main', steps: [call(2)] } });
  expect(report.totals).toMatchObject({ sessions: 0, subagents: 1, toolCalls: 1 });
  expect(report.sessions).toMatchObject([{ isOrphan: true }]);
  expect(gapsOf(report)).toMatchObject({ 'orphaned-subagent': 1 });
  expect(report.coverage.searched).toBeNull();
});

test('copied history stays with the file that started first, even one outside the window', async () => {
  const copied = Array.from({ length: 5000 }, (_, place) => call(2, { key: 2 ** 52 + place * 7919 }));
  const history = [prompt(1, { key: 0 }), call(1, { key: 0 }), ...copied];
  const files = {
    fork: {
      startedAt: 10,
      steps: [...history, prompt(11, { key: 3 })],
      requests: [request(2, 9), request(12, 8)],
    },
    parent: { steps: history, requests: [request(2, 9)] },
  };
  const { totals, sessions } = await scanOf(files);
  expect(totals).toMatchObject({ sessions: 2, userTurns: 2, toolCalls: 5001, tokens: { outputTokens: 2 } });
  expect(storyOf(sessions.find(({ id }) => id === 'fork'))).toEqual(['prompt']);
  expect((await scanOf(files, { since: 10 })).totals).toMatchObject({ sessions: 1, toolCalls: 0 });
});

test('a host that records no outcome or usage gives null alone, and a lower bound beside another', async () => {
  const cursor = await scratchFolder();
  const folder = join(cursor, 'projects/home-dev-shop/agent-transcripts/a');
  mkdirSync(folder, { recursive: true });
  const content = [{ type: 'tool_use', name: 'Read', input: {} }];
  writeFileSync(join(folder, 'a.jsonl'), JSON.stringify({ role: 'assistant', message: { content } }));
  const homes = { cursor, copilot: recorded('home') };

  expect((await factsOf('', { homes, platform: 'cursor' })).totals).toMatchObject({
    toolCalls: 1,
    failedToolCalls: null,
    deniedToolCalls: null,
    tokens: null,
  });
  expect(await factsOf('', { homes, platform: 'cursor, copilot' })).toMatchObject({
    totals: { toolCalls: 12, failedToolCalls: 4, tokens: { outputTokens: 595 } },
    failureEvidence: { kind: 'partial', sources: ['copilot'] },
    tokenEvidence: { outputTokens: { kind: 'partial' } },
  });
});

test('a packed summary unpacks to what was read', async () => {
  for (const name of ['home', 'home-1.0.40', 'home-fork', 'home-compacted-1.0.75']) {
    for (const summary of (await transcriptsIn(recorded(name))).map((path) => copilot.read(path)))
      expect(unpack(pack(summary))).toEqual(summary);
  }
});

test('a second thread reads as this one does, fingerprints included', async () => {
  const paths = await transcriptsIn(recorded('home'));
  const job = { paths: [...paths, ...paths], spellings: [SHOP], salt: 'pepper' };
  useSalt(job.salt);
  // This thread keeps its first file until the other has delivered the rest.
  const { promise: restDelivered, resolve } = Promise.withResolvers();
  const stalling = { ...copilot, identify: (path) => restDelivered.then(() => copilot.identify(path)) };
  const shared = await readAll(stalling, job, 2, (done) => done >= job.paths.length - 1 && resolve());
  const opened = (transcripts) => transcripts.map((file) => ({ ...file, summary: unpack(file.summary) }));
  expect(opened(shared)).toEqual(opened(await readAll(copilot, job, 1, () => undefined)));
});

test('recorded credits become dollars, and premium requests do not', async () => {
  const usage = { model: 'm', inputTokens: 1, outputTokens: 1, cost: 3 };
  const shutdown = (count, totalNanoAiu) => ({
    modelMetrics: {
      m: { requests: { count, cost: 3 }, usage: { inputTokens: count, outputTokens: count }, totalNanoAiu },
    },
  });
  const dollarsIn = async (transcript) => {
    const { requests, runs } = copilot.read((await transcriptsIn(await homeWith(transcript)))[0]);
    return [...requests, ...runs.flatMap(({ totals }) => totals)].map(({ dollars }) => dollars);
  };
  const records = new CopilotTranscript(SHOP)
    .event('session.usage_record', { usage: { ...usage, copilotUsage: { totalNanoAiu: 5e10 } } })
    .event('session.usage_record', {
      usage: { ...usage, copilotUsage: { totalNanoAiu: 0 }, aiCreditsStatus: 'unavailable' },
    })
    .event('session.usage_record', { usage });
  expect(await dollarsIn(records)).toEqual([0.5, undefined, undefined]);

  const runningTotals = new CopilotTranscript(SHOP);
  for (const [count, total] of [
    [1, 0],
    [2, 25e9],
    [3, 1e11],
  ])
    runningTotals
      .event('session.resume')
      .event('assistant.message')
      .event('session.shutdown', shutdown(count, total));
  expect(await dollarsIn(runningTotals)).toEqual([undefined, 0.25, 0.75]);
});

test('progress shows only on a terminal, only once a scan is long, and is erased', async () => {
  const written = [];
  expect(progressOn({ isTTY: false })).toBeUndefined();
  const show = progressOn({ isTTY: true, write: (text) => written.push(text) });
  await eventually(() => {
    show({ platform: 'codex', done: 1, total: 2 });
    expect(written).toEqual(['\r\u001B[KReading codex transcripts: 1 of 2']);
  });
  show({ platform: 'codex', done: 2, total: 2 });
  expect(written.at(-1)).toBe('\r\u001B[K');
});
