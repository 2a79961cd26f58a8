import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { beyond, joined, NOTHING, outlineOf } from '../../../src/client/composer/message.ts';

const words = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n'), maxLength: 6 });
const file = fc.record({ name: words, mediaType: fc.constant('text/plain'), base64: fc.base64String() });
const message = fc.record({ text: words, quote: words, attachments: fc.array(file, { maxLength: 2 }) });

test('a message that turns out to have arrived leaves exactly what was typed after it', () =>
  fc.assert(
    fc.property(message, message, (sent, typed) => {
      expect(beyond(joined([sent, typed]), outlineOf(sent))).toEqual(typed);
    }),
  ));

test('a message that has been edited since is left alone', () => {
  const sent = outlineOf({ ...NOTHING, text: 'Why' });
  expect(beyond({ ...NOTHING, text: 'Why not' }, sent)).toBeUndefined();
  expect(beyond({ ...NOTHING, text: 'Why' }, { ...sent, files: ['4 a.txt'] })).toBeUndefined();
});
