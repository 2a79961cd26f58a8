import { expect, test } from '@jest/globals';
import { ReplyCache } from '../../src/api/reply-cache.ts';

test('a 304 gives the kept body and link, with the new date', async () => {
  const cache = new ReplyCache();
  await cache.revalidate(
    'a',
    async () => new Response('kept', { headers: { etag: '1', link: 'next', date: 'old' } }),
  );
  const reply = await cache.revalidate(
    'a',
    async () =>
      new Response(null, { status: 304, headers: { date: 'new', 'content-type': 'application/json' } }),
  );
  expect([reply.status, await reply.text(), reply.headers.get('link'), reply.headers.get('date')]).toEqual([
    200,
    'kept',
    'next',
    'new',
  ]);
  expect(reply.headers.get('content-type')).toMatch(/^text\/plain/);
});

test('past its size, the reply used longest ago is forgotten', async () => {
  const cache = new ReplyCache();
  const known = [];
  for (const key of ['a', 'b', 'a', 'c', 'a', 'b']) {
    await cache.revalidate(key, async (etag) => {
      known.push(etag !== undefined);
      return etag
        ? new Response(null, { status: 304 })
        : new Response(new Uint8Array(12e6), { headers: { etag: key } });
    });
  }
  expect(known).toEqual([false, false, true, false, true, false]);
});
