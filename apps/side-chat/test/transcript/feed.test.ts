import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { CHANGES_KEPT, Feed, ROWS_PER_PAGE } from '../../src/transcript/feed.ts';
import { applyUpdate, EMPTY_VIEW, withEarlier } from '../../src/transcript/view.ts';

const chunk = (text) => ({ type: 'chunk', part: 'text', text });
const answer = (text) => ({ kind: 'answer', reasoning: '', text });

function feedOf(rows) {
  const feed = new Feed();
  for (const row of rows) feed.add(row);
  return feed;
}

const step = fc.oneof(
  fc.record({ say: fc.string(), times: fc.constantFrom(1, 1, 2, CHANGES_KEPT - 1, 2 * CHANGES_KEPT) }),
  fc.record({ add: fc.string(), times: fc.constantFrom(1, ROWS_PER_PAGE + 1) }),
  fc.record({ rewrite: fc.nat() }),
  fc.record({ crashLosing: fc.nat(3) }),
  fc.constantFrom({ read: true }, { read: true, pageBack: true }),
);

test("whatever happens between its reads, a page ends each read with the end of the host's view", () => {
  return fc.assert(
    fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
      let feed = new Feed();
      let page = { view: EMPTY_VIEW, cursor: undefined };
      for (const { say, add, times = 0, rewrite, crashLosing, read, pageBack } of [
        ...steps,
        { read: true },
      ]) {
        for (let done = 0; done < times; done += 1) {
          if (say === undefined) feed.add(answer(add + done));
          else feed.publish(chunk(say));
        }
        if (rewrite !== undefined && feed.rows.length > 0) {
          feed.publish({ type: 'row', index: rewrite % feed.rows.length, row: answer('rewritten') });
        }
        if (crashLosing !== undefined) feed = feedOf(feed.rows.slice(0, -crashLosing));
        if (!read) continue;
        const update = feed.since(page.cursor);
        if (update) page = { view: applyUpdate(page.view, update), cursor: update.cursor };
        if (pageBack) page.view = withEarlier(page.view, feed.pageBefore(page.view.first));
        const { first } = page.view;
        expect(page.view).toEqual({ ...feed.state, first, rows: feed.rows.slice(first) });
      }
    }),
  );
});

test('a page that is a little behind gets changes; one far behind or ahead gets a snapshot', () => {
  const feed = new Feed();
  const { cursor } = feed.since(undefined);
  expect(feed.since(cursor)).toBeUndefined();
  feed.publish(chunk('a'));
  expect(feed.since(cursor).changes).toEqual([chunk('a')]);
  expect(feed.since({ ...cursor, position: 2 }).view.arriving.text).toBe('a');
  for (let count = 0; count < 2 * CHANGES_KEPT; count += 1) feed.publish(chunk('b'));
  expect(feed.since(cursor)).toHaveProperty('view');
});

test('a chat of 1,000 messages opens with its last rows, and pages back to its first', () => {
  const rows = Array.from({ length: 1000 }, (_, index) => answer(String(index)));
  const feed = feedOf(rows);
  let { view } = feed.since(undefined);
  expect(view.rows).toEqual(rows.slice(-ROWS_PER_PAGE));
  while (view.first > 0) view = withEarlier(view, feed.pageBefore(view.first));
  expect(view.rows).toEqual(rows);
  expect(withEarlier(view, feed.pageBefore(500))).toBe(view);
});
