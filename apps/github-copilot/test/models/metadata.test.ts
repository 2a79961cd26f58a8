import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { chatModel } from '@dsh-tack/stand-ins/copilot';
import { modelsIn } from '../../src/models/metadata.ts';
import { describeModel } from '../../src/models/picker.ts';

const base = chatModel('m', 'M', ['/chat/completions']);
const modelWith = (fields) => modelsIn([{ ...base, ...fields }, chatModel('other', 'Other', [])])[0];

test.each([
  [['/chat/completions', '/responses', '/v1/messages'], 'messages'],
  [['/chat/completions', 'ws:/responses', '/responses'], 'responses'],
  [undefined, 'chat'],
  [null, 'chat'],
])('the endpoints %j mean %s', (supported_endpoints, protocol) => {
  expect(modelWith({ supported_endpoints })).toMatchObject({ protocol, hidden: undefined });
});

test.each([
  [{ policy: undefined }, undefined],
  [{ policy: { state: 'disabled' } }, 'disabled'],
  [{ policy: { state: 'unconfigured' } }, 'terms'],
  [{ supported_endpoints: ['ws:/responses'] }, 'protocol'],
  [{ capabilities: { supports: { tool_calls: false } } }, 'tools'],
  [{ model_picker_enabled: false }, 'not-offered'],
])('%j is hidden for the reason %s', (fields, hidden) => {
  expect(modelWith(fields).hidden).toBe(hidden);
});

test('of two entries with one id, the usable one counts', () => {
  const hidden = { ...base, model_picker_enabled: false };
  expect(modelsIn([hidden, base])).toMatchObject([{ hidden: undefined }]);
  expect(modelsIn([base, hidden])).toMatchObject([{ hidden: undefined }]);
});

test('the window is the prompt limit, kept inside the standard price unless the user opts out', () => {
  const tiered = modelWith({ billing: { token_prices: { default: { context_max: 100_000 } } } });
  expect(describeModel(modelWith({}), false).context.contextWindow).toBe(128_000);
  expect(describeModel(tiered, false).context.contextWindow).toBe(100_000);
  expect(describeModel(tiered, true).context.contextWindow).toBe(128_000);
});

test('a model with no limits or price claims none', () => {
  const [model] = modelsIn([{ id: 'bare' }]);
  expect(model.multiplier).toBeUndefined();
  expect(describeModel(model, false)).toEqual({
    provider: 'copilot',
    id: 'bare',
    name: 'bare',
    inputModalities: ['text'],
  });
});

test('an entry of any shape spoils no other, and gives nothing that the host would reject', async () => {
  const junk = fc.jsonValue({ maxDepth: 2 });
  const supports = fc.record({
    reasoning_effort: fc.oneof(junk, fc.array(fc.constantFrom('', 'low', 'new'))),
  });
  const limits = fc.record({ max_prompt_tokens: junk });
  const entry = fc.record({
    id: fc.string(),
    name: junk,
    policy: junk,
    capabilities: fc.record({ supports, limits }),
  });
  await fc.assert(
    fc.property(fc.array(fc.oneof(junk, entry)), (entries) => {
      const models = modelsIn([...entries, { ...base, id: 'the good model of this list' }]);
      expect(models.at(-1)).toMatchObject({ name: 'M', hidden: undefined });
      expect(new Set(models.map(({ id }) => id)).size).toBe(models.length);
      for (const { name, context, reasoning } of models.map((model) => describeModel(model, false))) {
        const efforts = reasoning?.efforts.map(({ id }) => id) ?? [];
        expect([name, ...efforts]).not.toContain('');
        expect(new Set(efforts).size).toBe(efforts.length);
        expect(String(context?.contextWindow ?? 1)).toMatch(/^[1-9]\d*$/);
      }
    }),
  );
});

test('prices are credits for a million tokens, and a form whose unit is unknown gives none', () => {
  const tier = { input_price: 0.5, output_price: 2.5, cache_price: 0 };
  const pricesOf = (token_prices) => modelWith({ billing: { token_prices } }).prices;
  expect(pricesOf({ batch_size: 1000, default: tier })).toEqual({ input: 500, output: 2500, cacheRead: 0 });
  expect(pricesOf({ batch_size: 1000, ...tier })).toBeUndefined();
  expect(pricesOf({ default: tier })).toBeUndefined();
  expect(pricesOf({ batch_size: 1000, default: { input_price: 1 } })).toBeUndefined();
});

test('a category is one of the three, or unknown', () => {
  expect(modelWith({ model_picker_category: 'powerful' }).category).toBe('powerful');
  expect(modelWith({ model_picker_category: 'novel' })).toMatchObject({ id: 'm', category: undefined });
});
