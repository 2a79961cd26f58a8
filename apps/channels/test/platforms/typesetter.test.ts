import { describe, expect, test } from '@jest/globals';
import { messagesFor } from '../../src/platforms/layouts.ts';
import { typesetterFor } from '../../src/platforms/typesetter.ts';
import { plain } from '../../src/rendering/rich-text.ts';
import { isLight } from '../../src/rendering/weight.ts';

/** A kilobyte, which the parser makes into 62,500 cells. */
const SPARSE_TABLE = `${'|a'.repeat(250)}\n${'|-'.repeat(250)}\n${'x\n'.repeat(250)}`;

const PROSE = 'The **total** of an order is in `cart.ts`, and it is rounded only once, at the very end.\n\n';

const countIn = (messages, word) =>
  messages.flatMap(({ text }) => text.match(new RegExp(word, 'g')) ?? []).length;

test('a usual answer is light, and one that is long, dense or a sparse table is not', () => {
  const texts = [PROSE.repeat(100), 'word '.repeat(4000), '*a* '.repeat(1100), SPARSE_TABLE];
  expect(texts.map(isLight)).toEqual([true, false, false, false]);
});

describe.each([
  ['telegram', 4096],
  ['discord', 2000],
  ['imessage', 4000],
  ['weixin', 4000],
])('on %s', (platform, length) => {
  test.each(['*x* ', '@xa ', '[x](https://a.io) ', `${'- '.repeat(14)}x\n`])(
    'pages of %j take about as many messages as plain text, and lose nothing',
    (unit) => {
      const count = Math.floor(20_000 / unit.length);
      const messages = messagesFor({ platform, content: unit.repeat(count) });
      expect(messages.length).toBeLessThanOrEqual(10 + 1.5 * Math.ceil(1 + 20_000 / length));
      expect(countIn(messages, 'x')).toBe(count);
    },
  );
});

test('a long answer with usual formatting keeps it', () => {
  const messages = messagesFor({ platform: 'telegram', content: PROSE.repeat(1100) });
  expect(messages.flatMap(({ spans }) => spans).filter(({ style }) => style === 'bold')).toHaveLength(1100);
});

test('a heavy text comes back from its thread as it would be laid out here, and holds up no light one', async () => {
  const { layOut, fit } = typesetterFor('telegram');
  const heavy = [PROSE.repeat(300), plain('@name '.repeat(3000))];
  const laidOut = [layOut(heavy[0]), fit(heavy[1])];
  expect(await Promise.race([...laidOut, layOut('Hi')])).toEqual([plain('Hi')]);
  expect(await Promise.all(laidOut)).toEqual(
    heavy.map((content) => messagesFor({ platform: 'telegram', content })),
  );
});

test('light texts that come at once each get a pass of the event loop', async () => {
  const { layOut } = typesetterFor('discord');
  let done = 0;
  const all = ['one', 'two', 'three'].map((text) => layOut(text).then(() => (done += 1)));
  await new Promise(setImmediate);
  expect(done).toBeLessThanOrEqual(1);
  await Promise.all(all);
});
