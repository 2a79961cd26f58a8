import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { CopilotTranscript } from '@dsh-tack/testkit';
import { edited, factsOf, gapsOf, homeWith, linesIn, recorded, SHOP, transcriptsIn } from '../../homes.ts';

const isShutdown = (line) => line.startsWith('{"type":"session.shutdown"');
const WHOLE = { inputTokens: 46_686, outputTokens: 474 };

describe('B4: a resumed or abandoned session keeps its usage', () => {
  test.each(['home-1.0.40', 'home-1.0.75'])('%s', async (name) => {
    const { totals, coverage } = await factsOf(recorded(name));
    expect(totals.tokens).toMatchObject(WHOLE);
    expect(coverage.status).toBe('complete');
  });

  test.each(['home-1.0.40', 'home-1.0.75'])('%s without shutdowns has only its output', async (name) => {
    const report = await factsOf(await edited(name, (lines) => lines.filter((line) => !isShutdown(line))));
    expect(report.totals.tokens).toEqual({
      inputTokens: null,
      cacheReadTokens: null,
      cacheWriteTokens: null,
      outputTokens: 474,
    });
    expect(report.tokenEvidence.inputTokens).toEqual({
      kind: 'unknown',
      reasons: [expect.stringContaining('assistant.message')],
    });
    expect(report.coverage.status).toBe('partial');
  });

  test.each([
    ['home-1.0.40', 'last', 20_877, 'partial'],
    ['home-1.0.75', 'last', 20_877, 'partial'],
    ['home-1.0.40', 'first', 25_809, 'partial'],
    ['home-1.0.75', 'first', 46_686, 'observed'],
  ])('%s without its %s shutdown', async (name, which, inputTokens, kind) => {
    const home = await edited(name, (lines) =>
      lines.toSpliced(which === 'first' ? lines.findIndex(isShutdown) : lines.findLastIndex(isShutdown), 1),
    );
    const { totals, tokenEvidence } = await factsOf(home);
    expect(totals.tokens).toMatchObject({ inputTokens, outputTokens: 474 });
    expect(tokenEvidence.inputTokens.kind).toBe(kind);
  });

  test.each(['home-1.0.40', 'home-1.0.75'])('%s without the optional count of requests', async (name) => {
    const home = await edited(name, (lines) => lines.map((line) => line.replace(/"count":\d+,/, '')));
    expect((await factsOf(home)).totals.tokens).toMatchObject(WHOLE);
  });

  test('any series of runs, across versions and models, adds up to what was used', async () => {
    const request = fc.record({
      model: fc.constantFrom('a', 'b'),
      input: fc.integer({ min: 1, max: 9999 }),
      output: fc.integer({ min: 1, max: 999 }),
    });
    const runs = fc.array(fc.array(request, { maxLength: 5 }), { maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom('per run', 'running'), runs, runs, async (style, oldRuns, newRuns) => {
        const transcript = new CopilotTranscript(SHOP);
        let modelMetrics = {};
        for (const run of [...oldRuns, ...newRuns]) {
          const isOld = oldRuns.includes(run);
          if (isOld && style === 'per run') modelMetrics = {};
          for (const { model, input, output } of run) {
            if (isOld) transcript.event('assistant.message', { model, outputTokens: output });
            else transcript.respond({ model, inputTokens: input, outputTokens: output });
            const metric = (modelMetrics[model] ??= {
              requests: { count: 0 },
              usage: { inputTokens: 0, outputTokens: 0 },
            });
            metric.requests.count += 1;
            metric.usage.inputTokens += input;
            metric.usage.outputTokens += output;
          }
          transcript.event('session.shutdown', { modelMetrics }).event('session.resume');
        }
        const used = (field) => [...oldRuns, ...newRuns].flat().reduce((sum, each) => sum + each[field], 0);
        const { totals } = await factsOf(await homeWith(transcript));
        expect(totals.tokens).toMatchObject({ inputTokens: used('input'), outputTokens: used('output') });
      }),
    );
  });
});

test('a response split into chunks is one request', async () => {
  const shutdown = (count, inputTokens) => ({
    modelMetrics: { a: { requests: { count }, usage: { inputTokens, outputTokens: 3 * count } } },
  });
  const transcript = new CopilotTranscript(SHOP)
    .event('assistant.message', { outputTokens: 3 })
    .event('session.shutdown', shutdown(1, 100))
    .event('session.resume');
  for (const chunkIndex of [0, 1, 2]) transcript.event('assistant.message', { chunkIndex, outputTokens: 1 });
  transcript.event('session.shutdown', shutdown(2, 250));
  expect((await factsOf(await homeWith(transcript))).totals.tokens).toMatchObject({
    inputTokens: 250,
    outputTokens: 6,
  });
});

test.each([
  ['1.0.102', 180_000, 2040, 'observed'],
  ['1.0.40', 180_000, 1050, 'observed'],
  // This version's totals start again at a compaction, so the input of the four requests before it is lost.
  ['1.0.75', 60_000, 1050, 'partial'],
])(
  'compactions in %s count their own tokens and lose no output',
  async (version, inputTokens, outputTokens, kind) => {
    const { totals, tokenEvidence } = await factsOf(recorded(`home-compacted-${version}`));
    expect(totals.tokens).toMatchObject({ inputTokens, outputTokens });
    expect(tokenEvidence.inputTokens.kind).toBe(kind);
  },
);

test('a record that is written twice counts once', async () => {
  const home = await edited('home', (lines) =>
    lines.flatMap((line) => (line.includes('"session.usage_record"') ? [line, line] : [line])),
  );
  expect((await factsOf(home)).totals.tokens).toMatchObject({ inputTokens: 42_385, outputTokens: 595 });
});

test("a fork leaves out its parent's history", async () => {
  const { totals, sessions } = await factsOf(recorded('home-fork'));
  expect(totals).toMatchObject({
    sessions: 2,
    userTurns: 2,
    toolCalls: 2,
    tokens: { inputTokens: 300, outputTokens: 30 },
  });
  expect(sessions.map(({ tokens }) => tokens.outputTokens)).toEqual([10, 20]);
});

describe('a window', () => {
  const timesIn = async (name, type) =>
    (await linesIn((await transcriptsIn(recorded(name)))[0]))
      .map((line) => JSON.parse(line))
      .filter((event) => event.type === type)
      .map(({ timestamp }) => timestamp);

  test.each(['home-1.0.40', 'home-1.0.75'])(
    'between two runs of %s gives each its own share',
    async (name) => {
      const [resumed] = await timesIn(name, 'session.resume');
      expect((await factsOf(recorded(name), { until: resumed })).totals).toMatchObject({
        userTurns: 1,
        tokens: { inputTokens: 20_877, outputTokens: 183 },
      });
      expect((await factsOf(recorded(name), { since: resumed })).totals).toMatchObject({
        userTurns: 1,
        tokens: { inputTokens: 25_809, outputTokens: 291 },
      });
    },
  );

  test('through a run that has only totals knows its output and not its input', async () => {
    const [, second] = await timesIn('home-1.0.75', 'assistant.message');
    const report = await factsOf(recorded('home-1.0.75'), { until: second });
    expect(report.totals.tokens).toMatchObject({ inputTokens: null, outputTokens: 23 });
    expect(gapsOf(report)).toEqual({ 'incomplete-usage': 1 });
  });
});
