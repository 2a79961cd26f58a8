import { expect, test } from '@jest/globals';
import { ReasoningTokens } from '../../src/turns/reasoning-tokens.ts';

const native = { inputTokens: 19, outputTokens: 30 };

test.each([
  ['beside the completion is added once', 69, { inputTokens: 19, outputTokens: 50, reasoningTokens: 20 }],
  ['inside the completion is not added again', 49, native],
  ['with no total to place it by changes nothing', undefined, native],
])('reasoning %s', (_name, total_tokens, expected) => {
  const reasoning = new ReasoningTokens();
  const usage = { prompt_tokens: 19, completion_tokens: 30, reasoning_tokens: 20, total_tokens };
  for (const event of [null, { usage }, { usage }, { usage: null }]) reasoning.read(event);
  expect(reasoning.addTo(native)).toEqual(expected);
});
