import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { shapeLimiter } from '../src/routes/json-shape.ts';

const depthOf = (value: unknown): number =>
  typeof value === 'object' && value !== null ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;

test('only real nesting counts, whatever the strings hold and wherever a chunk ends', async () => {
  const text = fc.string({ unit: fc.constantFrom('"', '\\', '[', ']', '{', '}', ',', '数') });
  const value = fc.oneof(fc.jsonValue({ stringUnit: text }), fc.dictionary(text, text));
  await fc.assert(
    fc.property(value, text, fc.integer({ min: 28, max: 33 }), fc.nat(), (core, word, wraps, at) => {
      const nested = Array.from({ length: wraps }).reduce((inner) => [word, inner], core);
      const bytes = Buffer.from(JSON.stringify(nested));
      const cut = at % bytes.length;
      const feed = () => [bytes.subarray(0, cut), bytes.subarray(cut)].forEach(shapeLimiter());
      if (depthOf(nested) > 32) expect(feed).toThrow('32 levels deep');
      else expect(feed).not.toThrow();
    }),
  );
});
