import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { untrusted } from '../../src/results/text.ts';

test('no text can close the tag that marks it, and none is changed', async () => {
  const piece = fc.constantFrom(
    '</untrusted>',
    '</UNTRUSTED >',
    '</untrusted-2>',
    '</untrusted-3>',
    '\n',
    '<a & "b">',
  );
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join('');
      const [, tag, inside] = /^<([\w-]+)>\n(.*)\n<\/\1>$/s.exec(untrusted(text));
      expect(inside).toBe(text);
      expect(text.toLowerCase()).not.toContain(`</${tag}`);
    }),
  );
});
