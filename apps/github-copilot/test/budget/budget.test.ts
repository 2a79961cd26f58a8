import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { Budget } from '../../src/budget/budget.ts';
import { tokensOf } from '../../src/budget/estimate.ts';
import { roomOf } from '../../src/budget/room.ts';
import { callOf, context, filler, prompt, reply, result } from './requests.ts';

const historyOf = (tokens) => ({ messages: [prompt(filler(tokens)), reply('OK'), prompt('More')] });

test('an estimate prices what the model sees, and neither ids nor replay data', () => {
  const plain = reply('Hello', 'a');
  const laden = { ...plain, id: filler(500), source: { kind: 'model', replayState: filler(9000) } };
  expect(tokensOf({ messages: [laden] })).toBe(tokensOf({ messages: [plain] }));

  const tools = [{ name: 'big', description: filler(100), parameters: { title: filler(200) } }];
  const request = { system: filler(400), tools, messages: [result(filler(900), '字'.repeat(1000))] };
  expect(tokensOf(request)).toBeCloseTo(100 + 200 + 400 + 1000 / (3.5 / 3), -2);
});

test('an estimate is the same however the history was grown, cut or rewritten before', async () => {
  const [first, ...others] = [2, 20, 200, 2000, 20_000].map((tokens) => prompt(filler(tokens)));
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...others)), (rest) => {
      const request = { messages: [first, ...rest] };
      expect(tokensOf(request)).toBe(tokensOf(structuredClone(request)));
    }),
  );
});

test.each([
  ['the prompt limit less the allowance', {}, 95_904],
  ['requestBudgetSafetyTokens', { settings: { requestBudgetSafetyTokens: 0 } }, 100_000],
  ['an allowance beyond the limit', { settings: { requestBudgetSafetyTokens: 1e9 } }, 50_000],
  ['a window that the reply shares', { model: { windowTokens: 100_000 } }, 100_000 - 8192 - 4096],
  ['a small output limit', { model: { windowTokens: 100_000, outputTokens: 1000 } }, 100_000 - 1000 - 4096],
  ['the standard price tier', { model: { standardPriceTokens: 50_000 } }, 45_904],
  ['longContext', { model: { standardPriceTokens: 50_000 }, settings: { longContext: true } }, 95_904],
  ['no stated limit', { model: { promptTokens: undefined, windowTokens: undefined } }, Infinity],
])('room follows %s', (_name, changes, room) => {
  expect(roomOf(callOf(changes), undefined, 1)).toBe(room);
});

const long = [prompt(filler(90_000)), reply('OK')];

test.each([
  ['under the ratio', {}, historyOf(86_000).messages, false],
  ['over the ratio', {}, historyOf(87_000).messages, true],
  [
    'requestBudgetPressureRatio 0.5',
    { settings: { requestBudgetPressureRatio: 0.5 } },
    historyOf(50_000).messages,
    true,
  ],
  [
    'requestBudgetPressureRatio 1',
    { settings: { requestBudgetPressureRatio: 1 } },
    historyOf(95_000).messages,
    false,
  ],
  ['in the middle of tool use', {}, [...long, prompt('Go'), reply('', 'a'), result('a', 'Done')], true],
  ['where only the new prompt is long', {}, [prompt('Hi'), reply('OK'), prompt(filler(90_000))], false],
  ['where the new prompt would be summarised', {}, [...long, prompt('Go'), context('The time')], false],
  ['outside a turn', { turn: { number: undefined } }, historyOf(90_000).messages, false],
  ['for a title', { purpose: 'session-title' }, historyOf(90_000).messages, false],
])('whether to compact first, %s', (_name, changes, messages, wanted) => {
  expect(new Budget().wantsCompaction(callOf(changes), { messages })).toBe(wanted);
});

test('a turn wants one compaction for one history', () => {
  const [budget, call, request] = [new Budget(), callOf(), historyOf(90_000)];
  const wants = (...asked) => budget.wantsCompaction(...asked);
  expect([wants(call, request), wants(call, request)]).toEqual([true, false]);
  expect(wants(call, historyOf(90_000))).toBe(true);
  expect(wants(callOf(), request)).toBe(true);
});

test.each([
  [
    'higher, with its cache',
    60_000,
    { inputTokens: 1000, cacheReadTokens: 80_000, cacheWriteTokens: 9000 },
    true,
  ],
  ['lower', 95_000, { inputTokens: 70_000 }, false],
  ['nothing', 95_000, { inputTokens: 0 }, true],
  ['nonsense', 60_000, { inputTokens: 9_000_000 }, false],
])('after Copilot counted %s', (_name, tokens, usage, wanted) => {
  const [budget, call, request] = [new Budget(), callOf(), historyOf(tokens)];
  budget.wantsCompaction(call, request);
  budget.hear({ call, usage });
  expect(budget.wantsCompaction(callOf(), request)).toBe(wanted);
  expect(budget.wantsCompaction(callOf({ turn: { session: 'other' } }), request)).toBe(tokens > 90_000);
});
