import { afterEach, expect, jest, test } from '@jest/globals';
import { assessSemantically } from '../../src/auto/assessment/semantic.ts';
import { classifierOf } from '../../src/auto/side-models.ts';
import { modelsIn } from '../../src/models/metadata.ts';

const [bare] = modelsIn([{ id: 'light', model_picker_category: 'lightweight' }]);
const QUESTION = {
  prompt: { text: 'Go on', hasImages: false },
  earlier: { request: 'Port it', reply: 'Half done' },
};

const replying = (text, reason = { kind: 'stop' }) =>
  async function* () {
    yield { type: 'text-delta', text };
    yield { type: 'finish', reason };
  };
const failing = (failure) => replying('', { kind: 'error', failure: { message: 'No', ...failure } });
const stalling = async function* () {
  yield await new Promise(() => {});
};
async function assess(call, question = {}) {
  const { demand, semantic } = await assessSemantically(bare, { ...QUESTION, ...question }, call);
  return [demand, semantic.outcome];
}

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

test.each([
  [' **Routine**.\n', 'routine', 'answered'],
  ['simple', 'simple', 'answered'],
  ['unknown', 'unknown', 'answered'],
  ['not simple', 'unknown', 'invalid'],
  ['simple or complex', 'unknown', 'invalid'],
  ['', 'unknown', 'invalid'],
])('the answer %j means %s', async (answer, ...expected) => {
  expect(await assess(replying(answer))).toEqual(expected);
});

test('"simple" does not count when it is cut off, or said of images that were not seen', async () => {
  expect(await assess(replying('simple', { kind: 'max-tokens' }))).toEqual(['unknown', 'invalid']);
  expect(await assess(replying('simple'), { prompt: { text: 'This?', hasImages: true } })).toContain(
    'unknown',
  );
});

test('after 8 seconds the request is aborted and the task stays unknown', async () => {
  jest.useFakeTimers();
  const call = jest.fn(stalling);
  const result = assess(call);
  await jest.advanceTimersByTimeAsync(7999);
  const { signal } = call.mock.calls[0][1];
  expect(signal.aborted).toBe(false);
  await jest.advanceTimersByTimeAsync(1);
  expect([await result, signal.aborted]).toEqual([['unknown', 'timeout'], true]);
});

test('a late answer is refused even if the timer has not fired', async () => {
  jest.spyOn(performance, 'now').mockReturnValueOnce(0).mockReturnValueOnce(8001);
  expect(await assess(replying('simple'))).toEqual(['unknown', 'timeout']);
});

test('cancelling and a lost sign-in end the turn, and other failures do not', async () => {
  const turn = new AbortController();
  const cancelled = assess(stalling, { signal: turn.signal });
  turn.abort(new Error('Stopped'));
  await expect(cancelled).rejects.toThrow('Stopped');
  await expect(assess(failing({ code: 'AUTH', status: 401 }))).rejects.toMatchObject({ code: 'AUTH' });
  expect(await assess(failing({ code: 'AUTH', status: 403 }))).toEqual(['unknown', 'failed']);
  expect(await assess(failing({ code: 'RATE_LIMIT' }))).toEqual(['unknown', 'failed']);
});

test('the classifier sees a bounded excerpt of the exchange before', async () => {
  const call = jest.fn(replying('complex'));
  await assess(call, {
    earlier: { request: `Port it${'!'.repeat(1e5)}`, reply: `${'!'.repeat(1e5)}Shall I?` },
  });
  const [{ text }] = call.mock.calls[0][1].messages[0].content;
  expect(text).toMatch(/Port it.*Shall I\?.*Go on/);
  expect(text.length).toBeLessThan(2200);
});

test('the classifier is lightweight: unmarked first, then able not to reason, then by id', () => {
  const quiet = { efforts: [{ id: 'none' }] };
  const models = [
    { id: 'c' },
    { id: 'b' },
    { id: 'z', ...quiet },
    { id: 'a', ...quiet, category: 'powerful' },
  ].map((fields) => ({ ...bare, ...fields }));
  const idFor = (highCostModelIds, excludedModelIds = []) =>
    classifierOf(models, { highCostModelIds, excludedModelIds })?.id;
  expect([idFor([]), idFor(['z']), idFor(['z'], ['b', 'c']), idFor([], ['b', 'c', 'z'])]).toEqual([
    'z',
    'b',
    'z',
    undefined,
  ]);
});
