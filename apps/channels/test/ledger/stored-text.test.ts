import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { restored, stored, storedText } from '../../src/ledger/stored-text.ts';
import { STYLES } from '../../src/rendering/rich-text.ts';

test('any rich text is stored in a valid form, and comes back the same', async () => {
  const detail = fc.option(fc.string({ unit: fc.constantFrom(...',;%2C a中\n') }), { nil: undefined });
  const span = fc.record({ style: fc.constantFrom(...STYLES), start: fc.nat(), end: fc.nat(), detail });
  await fc.assert(
    fc.property(fc.record({ text: fc.string(), spans: fc.array(span) }), (content) => {
      expect(restored(storedText.parse(stored(content)))).toEqual(content);
    }),
  );
});

test.each(['blink,0,1;', 'bold,0;', 'bold,0,1', 'link,0,1,%E4;'])('the styles %j are damaged', (spans) => {
  expect(storedText.safeParse({ text: 'a', spans }).success).toBe(false);
});
