import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { observed, sum, unknown, valueOf } from '../src/index.ts';

const figures = fc.array(
  fc.oneof(
    fc.tuple(fc.nat(), fc.constantFrom('header', 'log')).map(([value, source]) => observed(value, source)),
    fc.constantFrom('not recorded', 'cut short').map(unknown),
  ),
);

test('a recorded 0 is observed, and a missing value is unknown', () => {
  expect(valueOf(observed(0, 'receipt'))).toBe(0);
  expect(valueOf(unknown('absent'))).toBeNull();
});

test('a sum over partly unknown figures says so', () => {
  expect(sum([observed(2, 'log'), unknown('cut short'), observed(3, 'log')])).toEqual({
    kind: 'partial',
    value: 5,
    sources: ['log'],
    reasons: ['cut short'],
  });
});

test('a sum of unknown figures is unknown, never 0', () => {
  expect(sum([unknown('a'), unknown('b')])).toEqual({ kind: 'unknown', reasons: ['a', 'b'] });
});

test('a sum is observed exactly when all its terms are', () => {
  return fc.assert(
    fc.property(figures, (terms) => {
      expect(sum(terms).kind === 'observed').toBe(terms.every(({ kind }) => kind === 'observed'));
    }),
  );
});

test('summing in groups gives the same total, even when a group is empty', () => {
  return fc.assert(
    fc.property(figures, figures, (left, right) => {
      expect(sum([sum(left), sum(right)])).toEqual(sum([...left, ...right]));
    }),
  );
});
