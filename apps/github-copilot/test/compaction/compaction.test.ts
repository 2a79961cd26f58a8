import { EventEmitter } from 'node:events';
import { setImmediate as nextTick } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { ModelFailure, textOf } from '@dsh-tack/host';
import { Budget } from '../../src/budget/budget.ts';
import { tokensOf } from '../../src/budget/estimate.ts';
import { compact } from '../../src/compaction/compaction.ts';
import { callOf, context, filler, prompt } from '../budget/requests.ts';

const LIMIT = 100_000;
const factsIn = (text) => text.match(/fact\d+/g) ?? [];
const failure = (code, message = code) => ({ kind: 'error', failure: { code, message } });

/** A fact in every 5,000 tokens. */
const historyOf = (tokens) =>
  Array.from({ length: tokens / 5000 }, (_, at) => prompt(`fact${at} ${filler(5000)}`));
const allFactsOf = (history) => history.flatMap(({ content }) => factsIn(textOf(content))).join(' ');

/** The model's summary is the facts that it was shown. `fault` may end a call, by its number, in another way. */
async function run(history, { density = 1, padding = '', fault = () => undefined, request, ...call } = {}) {
  const seen = { requests: [], reports: [], mostAtOnce: 0 };
  let open = 0;
  async function* send(sent) {
    const [number, inputTokens] = [seen.requests.push(sent), Math.ceil(tokensOf(sent) * density)];
    const overflow = `prompt token count of ${inputTokens} exceeds the limit of ${LIMIT}`;
    const reason =
      fault(number, sent) ?? (inputTokens > LIMIT && failure('CONTEXT_WINDOW_EXCEEDED', overflow));
    if (reason?.failure) return yield { type: 'finish', reason };
    seen.mostAtOnce = Math.max(seen.mostAtOnce, ++open);
    yield { type: 'block-start' };
    await nextTick();
    open -= 1;
    yield { type: 'block-end', block: { type: 'text', text: allFactsOf(sent.messages) + padding } };
    yield { type: 'usage', usage: { inputTokens: 10, outputTokens: 1, cacheReadTokens: 2 } };
    yield { type: 'finish', reason: reason || { kind: 'stop' } };
  }
  const activity = new EventEmitter().on('compaction', (report) => seen.reports.push(report));
  const whole = {
    messages: [...history, context('Summarise.')],
    maxTokens: 8192,
    system: 'Agent',
    ...request,
  };
  const chunks = await Array.fromAsync(
    compact(callOf({ purpose: 'compaction', ...call }), whole, { budget: new Budget(), activity, send }),
  );
  const last = (type) => chunks.findLast((chunk) => chunk.type === type);
  const { reason } = last('finish');
  const outcome = reason.failure?.code ?? reason.kind;
  return { ...seen, whole, outcome, text: last('block-end')?.block.text, usage: last('usage')?.usage };
}

test('a summary that fits is asked for as the host wrote it', async () => {
  const { requests, whole, text, reports } = await run(historyOf(10_000));
  expect([requests, text]).toEqual([[whole], 'fact0 fact1']);
  expect(reports.map(({ state }) => state)).toEqual(['started', 'completed']);
});

test('eight times the limit takes parts side by side and one merge, with usage summed', async () => {
  const history = historyOf(8 * LIMIT);
  const { requests, text, usage, mostAtOnce, reports, whole } = await run(history);
  expect([requests.length, mostAtOnce, text]).toEqual([10, 9, allFactsOf(history)]);
  expect(usage).toEqual({ inputTokens: 100, outputTokens: 10, cacheReadTokens: 20 });
  expect(new Set(requests.map(({ messages }) => messages.at(-1)))).toEqual(new Set([whole.messages.at(-1)]));
  expect([...new Set(reports.map(({ state }) => state))]).toEqual(['started', 'parts', 'completed']);
  expect(reports.at(-1)).toMatchObject({ id: reports[0].id, calls: 10, callsEnded: 10 });
});

const bodyOver = (tokens) => (_number, sent) =>
  tokensOf(sent) > tokens ? failure('CONTEXT_WINDOW_EXCEEDED') : undefined;

test.each([
  [
    'one message of three times the limit',
    [
      prompt(
        historyOf(3 * LIMIT)
          .map(({ content }) => textOf(content))
          .join(' '),
      ),
    ],
    {},
    5,
  ],
  ['a summary that seemed to fit', historyOf(90_000), { density: 1.5 }, 4],
  ['many parts that Copilot counts far higher', historyOf(7 * LIMIT), { density: 1.5 }, 15],
  ['refusals that name no count', historyOf(90_000), { fault: bodyOver(30_000) }, 11],
  ['summaries too long for one merge', historyOf(5 * LIMIT), { padding: ` ${filler(20_000)}` }, 9],
])('every fact survives %s', async (_name, history, options, calls) => {
  const { text, requests } = await run(history, options);
  expect(factsIn(text).join(' ')).toBe(allFactsOf(history));
  expect(requests).toHaveLength(calls);
});

test.each([
  ['a service that refuses every size', historyOf(50_000), { fault: bodyOver(0) }, 9],
  ['summaries that do not shrink', historyOf(2 * LIMIT), { padding: filler(60_000) }, 3],
])('it gives up on %s', async (_name, history, options, calls) => {
  const { outcome, text, requests } = await run(history, options);
  expect([outcome, text, requests.length]).toEqual(['COPILOT_COMPACTION_LIMIT', undefined, calls]);
});

test('a history beyond 16 calls is finished by the next compactions, whichever end the host gives it', async () => {
  const history = historyOf(33 * LIMIT);
  const tries = [await run(history), await run(history.slice(0, -3)), await run(history)];
  expect(tries.map(({ outcome, requests }) => [outcome, requests.length])).toEqual([
    ['COPILOT_COMPACTION_LIMIT', 16],
    ['COPILOT_COMPACTION_LIMIT', 16],
    ['stop', 4],
  ]);
  expect(tries.map(({ text }) => text)).toEqual([undefined, undefined, allFactsOf(history)]);
});

test.each(['TIMEOUT', 'AUTH', 'QUOTA', 'RATE_LIMIT'])('%s is never met with more calls', async (code) => {
  for (const tokens of [50_000, 8 * LIMIT]) {
    const { outcome, requests, reports } = await run(historyOf(tokens), { fault: () => failure(code) });
    expect([outcome, requests.length]).toEqual([code, 1]);
    expect(reports.at(-1)).toMatchObject({ state: 'failed', code });
  }
});

const capped = () => {
  throw new ModelFailure({ code: 'CREDIT_CAP', message: 'Capped' });
};

test.each([
  ['SERVER', 'failed', () => failure('SERVER')],
  ['MAX_TOKENS', 'failed', () => ({ kind: 'max-tokens' })],
  ['CREDIT_CAP', 'failed', capped],
  ['ABORTED', 'cancelled', () => ({ ...failure('ABORTED'), kind: 'aborted' })],
])(
  '%s in a part or the merge gives no summary, and the next try pays only for the rest',
  async (code, state, end) => {
    for (const [failing, callsNextTime] of [
      [3, 2],
      [4, 1],
    ]) {
      const history = historyOf(270_000);
      const first = await run(history, { fault: (number) => (number === failing ? end() : undefined) });
      expect([first.outcome, first.text, first.reports.at(-1).state]).toEqual([code, undefined, state]);
      expect(first.usage.inputTokens).toBeGreaterThan(0);

      const longer = [...history, prompt('fact999')];
      const second = await run(longer);
      expect(second.text).toBe(allFactsOf(longer));
      expect(second.requests.length).toBeLessThanOrEqual(callsNextTime);
    }
  },
);

test('what a failed compaction kept is not used for another history', async () => {
  const history = historyOf(2 * LIMIT);
  await run(history, { fault: (number) => (number === 4 ? failure('SERVER') : undefined) });
  const other = [history[0], ...historyOf(3 * LIMIT).reverse()];
  expect((await run(other)).text).toBe(allFactsOf(other));
});

test('a part with no text is a failure', async () => {
  const { outcome } = await run([...historyOf(LIMIT), prompt(filler(90_000)), prompt(filler(90_000))]);
  expect(outcome).toBe('EMPTY_RESPONSE');
});

test('under a credit cap the parts run in turn, so that each is checked against it', async () => {
  const { mostAtOnce, outcome } = await run(historyOf(3 * LIMIT), { settings: { dailyCreditCap: 50 } });
  expect([mostAtOnce, outcome]).toEqual([1, 'stop']);
});

test('automaticRecovery: false sends the summary whole, once', async () => {
  const { outcome, requests, whole } = await run(historyOf(2 * LIMIT), {
    settings: { automaticRecovery: false },
  });
  expect([outcome, requests]).toEqual(['CONTEXT_WINDOW_EXCEEDED', [whole]]);
});

const model = { efforts: [{ id: 'low' }, { id: 'high' }] };

test.each([
  ['prefer-low', { model }, 'low'],
  ['preserve', { model, settings: { compactionReasoning: 'preserve' } }, undefined],
  ['an effort of its own', { model, request: { reasoningEffort: 'high' } }, 'high'],
  ['no low effort', { model: { efforts: [{ id: 'high' }] } }, undefined],
  ['a thinking budget', { model: { efforts: [{ id: 'low', budget: 2048 }] } }, undefined],
])('compactionReasoning with %s', async (_name, options, effort) => {
  for (const tokens of [5000, 2 * LIMIT]) {
    const { requests } = await run(historyOf(tokens), options);
    expect(new Set(requests.map(({ reasoningEffort }) => reasoningEffort))).toEqual(new Set([effort]));
  }
});
