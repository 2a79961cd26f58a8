import { expect, test } from '@jest/globals';
import { Tally } from '../../src/usage/tally.ts';
import { lastRequest, lines, startWithMain } from '../fixtures/side.ts';

const USED = { inputTokens: 10, cacheReadTokens: 100, cacheWriteTokens: 1, outputTokens: 5 };
const event = (type, data, time = 0) => ({ type, data, time });
const chunk = (chunk, time) => event('assistant/chunk', { chunk }, time);
const [START, END] = [event('step/start', { step: 1 }), event('step/end', {})];
const [WORD, REPORT] = [chunk({ type: 'text-delta' }, 500), chunk({ type: 'usage', usage: USED })];
const FAILURE = chunk({ type: 'finish', reason: { failure: {} } });
const ANSWER = event('assistant/message', { usage: USED }, 1000);

function usageOf(events, inherited = []) {
  const tally = new Tally(inherited);
  for (const one of events) tally.record(one);
  return tally.usage;
}

test.each([
  ['an answer whose usage is reported twice', [WORD, REPORT, REPORT, ANSWER], 1, 0],
  ['an answer on a host that logs no chunks', [ANSWER], 1, 0],
  ['a billed attempt and its retry', [WORD, REPORT, FAILURE, WORD, REPORT, ANSWER], 2, 0],
  ['a request that was turned away', [FAILURE], 0, 0],
  ['a stream that broke off, and its retry', [WORD, FAILURE, ANSWER], 1, 1],
  ['a stop before the first word', [], 0, 1],
  ['a stop in mid-answer', [WORD, event('assistant/message', {})], 0, 1],
  ['a compaction', [ANSWER, event('compaction/summary', { usage: USED }), event('compaction/end', {})], 2, 0],
  ['a compaction that failed', [ANSWER, event('compaction/end', { error: 'Too long' })], 1, 1],
])('%s', (_name, events, billed, unreportedRequests) => {
  expect(usageOf([START, ...events, END])).toMatchObject({
    uncachedInputTokens: 10 * billed,
    cacheReadTokens: 100 * billed,
    cacheWriteTokens: billed,
    outputTokens: 5 * billed,
    unreportedRequests,
  });
});

test("usage is exact far past 2,000 events, and takes only the window from main's part", () => {
  const turn = [START, WORD, REPORT, ANSWER, END];
  const inherited = [event('request/context', { contextWindow: 1000 }), ...turn];
  expect(usageOf(Array(5000).fill(turn).flat(), inherited)).toMatchObject({
    outputTokens: 25_000,
    turns: 5000,
    steps: 5000,
    tokensPerSecond: 10,
    contextTokens: 116,
    contextWindow: 1000,
  });
});

test("a chat's usage is what the provider reported for it, /compact included, and the same after a restart", async () => {
  const { host, main, side } = await startWithMain();
  await side.ask('Filler. '.repeat(2000));
  await side.ask('More');
  const mainEvents = await main.events();
  await side.call('compact');
  expect((await side.settled()).usage.contextTokens).toBeNull();
  const view = await side.ask('After');
  expect(lines(view).slice(-3)).toEqual(['- compacted', '> After', '< OK']);
  expect(JSON.stringify(lastRequest(host))).not.toContain('Filler');
  expect(host.model.requests.at(-1).prompt).toContain('This side chat is read-only');
  expect(await main.events()).toEqual(mainEvents);

  const billed = host.model.requests.slice(1).map(({ body }) => Math.ceil(JSON.stringify(body).length / 4));
  expect(billed).toHaveLength(4);
  expect(view.usage).toMatchObject({
    uncachedInputTokens: billed.reduce((sum, tokens) => sum + tokens),
    outputTokens: 4,
    unreportedRequests: 0,
    turns: 3,
    contextTokens: billed[3] + 1,
    contextWindow: expect.any(Number),
  });
  await host.restart();
  expect((await side.settled()).usage).toEqual(view.usage);

  host.model.script = () => new Promise(() => undefined);
  const compacting = side.call('compact').catch((error) => error);
  await side.until(({ activity }) => activity === 'compacting');
  await side.stop();
  expect(await compacting).toMatchObject({ code: 'not-compacted' });
  host.model.script = () => 'OK';
  expect(lines(await side.ask('Still there?')).at(-1)).toBe('< OK');
});
