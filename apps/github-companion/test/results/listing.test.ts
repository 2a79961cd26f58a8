import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { listPage, renderListing } from '../../src/results/listing.ts';

test('following the continuations shows every row once, within the budget, and only the last result looks complete', async () => {
  const item = fc.record({ width: fc.nat(1500), isWanted: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(
      fc.array(item, { size: 'medium' }),
      fc.integer({ min: 1, max: 40 }),
      fc.boolean(),
      async (items, maxPerPage, byCursor) => {
        const all = items.map((each, id) => ({ ...each, id }));
        const line = ({ width }) => 'x'.repeat(width);
        const fetch = async ({ page, after, per_page }) => {
          const start = byCursor ? Number(after?.slice(2) ?? 0) : (page - 1) * per_page;
          const end = start + per_page;
          const next = end < all.length ? (byCursor ? { after: `c:${end}` } : {}) : undefined;
          return { rows: all.slice(start, end).filter(({ isWanted }) => isWanted), next };
        };

        const seen = [];
        let page;
        do {
          const listing = await listPage(
            { subject: 'things', page, fetch, line },
            { maxPerPage, maxResultChars: 2000 },
          );
          const text = renderListing(listing, line);
          page = listing.more?.next.page;
          expect(text.length).toBeLessThanOrEqual(2000);
          expect(text.includes('Not shown')).toBe(page !== undefined);
          seen.push(...listing.items);
        } while (page !== undefined);
        expect(seen).toEqual(all.filter(({ isWanted }) => isWanted));
      },
    ),
  );
});

test.each([
  ['1', [], 'Things: none'],
  ['1', ['a'], 'Things: 1'],
  ['9', [], 'Things: no more'],
  ['2', ['a'], 'Things: the last 1'],
  ['1.1', ['a', 'b'], 'Things: the last 1'],
])('the end of a list does not pass for all of it: page %s of %j', async (page, rows, heading) => {
  const request = { subject: 'things', page, fetch: async () => ({ rows }), line: String };
  const listing = await listPage(request, { maxPerPage: 30, maxResultChars: 2000 });
  expect(renderListing(listing, String).split('\n')[0]).toBe(heading);
});
