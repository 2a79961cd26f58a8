import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { choose } from '../../src/auto/choice.ts';
import { DEMANDS, MODES } from '../../src/auto/modes.ts';
import { modelsIn } from '../../src/models/metadata.ts';
import { CATEGORIES } from '../../src/models/model.ts';

const [bare] = modelsIn([{ id: 'bare' }]);
const model = (id, fields) => ({ ...bare, id, category: 'versatile', ...fields });
const TASK = { mode: 'balance', demand: 'unknown', promptTokens: 1000, imageTypes: [] };
const POLICY = { excludedModelIds: [], highCostModelIds: [], longContext: false, autoPriceWeighting: true };
const pick = (models, task, policy, draw = 0) =>
  choose(models, { ...TASK, ...task }, { ...POLICY, ...policy }, () => draw);
const chances = (...args) => pick(...args).candidates.map(({ chance }) => chance);
const priced = (input) => ({
  prices: { input, output: 5 * input, cacheRead: input / 10, cacheWrite: input * 1.25 },
});

const maybe = (value) => fc.option(value, { nil: undefined, freq: 3 });
const IDS = [...'abcdefgh'];
const anyModels = fc
  .array(
    fc.record({
      category: maybe(fc.constantFrom(...CATEGORIES)),
      hidden: fc.constantFrom(undefined, undefined, undefined, 'disabled'),
      unverified: fc.constantFrom(false, false, false, true),
      vision: fc.boolean(),
      imageTypes: maybe(fc.subarray(['image/png', 'image/gif'])),
      promptTokens: maybe(fc.nat(200_000)),
      multiplier: maybe(fc.constantFrom(0, 0.33, 1, 3, 50)),
      prices: fc.oneof(
        fc.constant(undefined),
        fc.nat(5000).map((input) => priced(input).prices),
      ),
    }),
    { maxLength: IDS.length, size: 'max' },
  )
  .map((list) => list.map((fields, index) => model(IDS[index], fields)));
const anyTask = fc.record({
  mode: fc.constantFrom(...MODES),
  demand: fc.constantFrom(...DEMANDS),
  promptTokens: fc.nat(100_000),
  imageTypes: fc.constantFrom([], [], ['image/png'], ['image/png', 'image/gif']),
  previous: maybe(fc.record({ model: fc.constantFrom(...IDS), cachedTokens: fc.nat(200_000) })),
});
const anyPolicy = fc.record({
  excludedModelIds: fc.subarray(IDS, { maxLength: 2 }),
  highCostModelIds: fc.subarray(IDS),
  autoPriceWeighting: fc.boolean(),
});
const always = (check) => fc.assert(fc.property(anyModels, anyTask, anyPolicy, check), { numRuns: 1000 });

test.each([
  ['simple', 'lightweight', 'lightweight', 'lightweight'],
  ['routine', 'lightweight', 'versatile', 'powerful'],
  ['complex', 'powerful', 'powerful', 'powerful'],
  ['unknown', 'versatile', 'versatile', 'powerful'],
])('a %s task goes to %s, %s and %s', (demand, ...expected) => {
  const models = CATEGORIES.map((category) => model(category, { category }));
  const modes = ['efficiency', 'balance', 'intelligence'];
  expect(modes.map((mode) => pick(models, { mode, demand }).chosen.model.id)).toEqual(expected);
});

test('an empty category falls back upward first, and to models with no category last', () => {
  const models = [undefined, 'lightweight', 'powerful'].map((category) =>
    model(String(category), { category }),
  );
  expect([3, 2, 1].map((count) => pick(models.slice(0, count)).chosen.model.id)).toEqual([
    'powerful',
    'lightweight',
    'undefined',
  ]);
});

test('no candidate fails a hard check, and there is a choice whenever one model passes', async () => {
  await always((models, task, policy) => {
    const passing = models.filter(
      (m) =>
        !m.hidden &&
        !m.unverified &&
        !policy.excludedModelIds.includes(m.id) &&
        !(m.promptTokens < task.promptTokens) &&
        task.imageTypes.every((type) => m.vision && (!m.imageTypes || m.imageTypes.includes(type))),
    );
    const choice = pick(models, task, policy);
    expect(choice === undefined).toBe(passing.length === 0);
    if (!choice) return;
    const { category } = choice.chosen.model;
    expect(choice.candidates.map((c) => c.model)).toEqual(passing.filter((m) => m.category === category));
    expect(category === choice.wanted).toBe(passing.some((m) => m.category === choice.wanted));
  });
});

test('every candidate keeps a chance, and is drawn with exactly that chance', async () => {
  await always((models, task, policy) => {
    let start = 0;
    for (const { model, chance } of pick(models, task, policy)?.candidates ?? []) {
      expect(chance).toBeGreaterThan(1e-4);
      for (const draw of [start + 1e-9, start + chance - 1e-9]) {
        expect(pick(models, task, policy, draw).chosen.model).toBe(model);
      }
      start += chance;
    }
    if (start > 0) expect(start).toBeCloseTo(1, 9);
  });
});

test('with price weighting off, and always for Intelligence, the weights are 1, 0.2 and 1.5 times', async () => {
  await always((models, task, policy) => {
    if (policy.autoPriceWeighting && task.mode !== 'intelligence') return;
    const ratios = pick(models, task, policy)?.candidates.map(
      ({ model: { id }, chance }) =>
        chance / (policy.highCostModelIds.includes(id) ? 0.2 : 1) / (id === task.previous?.model ? 1.5 : 1),
    );
    for (const ratio of ratios ?? []) expect(ratio).toBeCloseTo(ratios[0], 9);
  });
});

test('an unknown price is never better than a known one', async () => {
  await always((models, task, policy) => {
    const candidates = pick(models, task, policy)?.candidates ?? [];
    const worst = Math.min(...candidates.map(({ priceFactor }) => priceFactor));
    for (const { priceKnown, priceFactor } of candidates) if (!priceKnown) expect(priceFactor).toBe(worst);
  });
});

test('an unknown price is not taken for free, and with no prices at all the weights stand', () => {
  const [free, unknown] = chances([model('a', { multiplier: 0 }), model('b')]);
  expect(unknown).toBeLessThan(free / 2);
  expect(chances([model('a'), model('b')])).toEqual([0.5, 0.5]);
  expect(chances([model('a', { multiplier: 0 }), model('b', { multiplier: 0 })])).toEqual([0.5, 0.5]);
});

test('Efficiency leans further toward the cheaper model than Balance', () => {
  const models = [model('a', priced(100)), model('b', priced(300))];
  const [efficiency, balance] = ['efficiency', 'balance'].map((mode) => chances(models, { mode })[0]);
  expect(balance).toBeGreaterThan(0.5);
  expect(efficiency).toBeGreaterThan(balance);
});

test('a warm cache can make the dearer model the cheaper one, and a cold one cannot', () => {
  const models = [model('cheap', priced(100)), model('dear', priced(300))];
  const factors = (cachedTokens) =>
    pick(models, { promptTokens: 100_000, previous: { model: 'dear', cachedTokens } }).candidates.map(
      ({ priceFactor }) => priceFactor === 1,
    );
  expect(factors(99_000)).toEqual([false, true]);
  expect(factors(0)).toEqual([true, false]);
});

test('a long prompt is priced in the long-context tier, if the user allows that tier', () => {
  const tiers = { ...priced(100), standardPriceTokens: 500, longContextPrices: priced(900).prices };
  const models = [model('tiered', tiers), model('flat', priced(200))];
  expect(pick(models).candidates).toHaveLength(1);
  expect(chances(models, {}, { longContext: true })[0]).toBeLessThan(0.5);
});
