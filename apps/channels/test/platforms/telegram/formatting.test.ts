import { expect, test } from '@jest/globals';
import { fit, unformatted } from '../../../src/platforms/telegram/formatting.ts';
import { renderMarkdown } from '../../../src/rendering/markdown.ts';

test.each([
  [90, 600],
  [1, 9000],
])('%i links of %i characters lose no address when Telegram refuses the formatting', (count, length) => {
  const addresses = Array.from(
    { length: count },
    (_, index) => `https://a.io/${index}/${'x'.repeat(length)}`,
  );
  const parts = fit(renderMarkdown(addresses.map((address) => `[report](${address})`).join('\n')));
  const texts = parts.map((part) => unformatted(part).text);
  expect(texts.filter((text) => text.length > 4096)).toEqual([]);
  expect(addresses.filter((address) => !texts.join('').includes(address))).toEqual([]);
});
