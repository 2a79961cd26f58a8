import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { CHANGES_KEPT, Feed } from '../../src/transcript/feed.ts';
import { applyUpdate, EMPTY_VIEW } from '../../src/transcript/view.ts';

const chunk = (text) => ({ type: 'chunk', part: 'text', text });

const step = fc.oneof(
  fc.record({ say: fc.string(), times: fc.constantFrom(1, 1, 2, CHANGES_KEPT - 1, 2 * CHANGES_KEPT) }),
  fc.record({ ask: fc.string() }),
  fc.record({ crashLosing: fc.nat(3) }),
  fc.constant({ read: true }),
);

test("whatever happens between its reads, a page ends each read with the host's view", () => {
  return fc.assert(
    fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
      let feed = new Feed(EMPTY_VIEW);
      let page = { view: EMPTY_VIEW, cursor: undefined };
      for (const { say, times, ask, crashLosing, read } of [...steps, { read: true }]) {
        const { rows } = feed.view;
        if (say !== undefined) feed.publish(Array(times).fill(chunk(say)));
        if (ask !== undefined) {
          feed.publish([
            { type: 'clear-arriving' },
            { type: 'row', index: rows.length, row: { kind: 'question', id: ask, text: ask } },
          ]);
        }
        if (crashLosing !== undefined) feed = new Feed({ ...EMPTY_VIEW, rows: rows.slice(0, -crashLosing) });
        if (!read) continue;
        const update = feed.since(page.cursor);
        page = { view: applyUpdate(page.view, update), cursor: update.cursor };
        expect(page.view).toEqual(feed.view);
      }
    }),
  );
});

test('a page that is a little behind gets changes; one far behind or ahead gets the view', () => {
  const feed = new Feed(EMPTY_VIEW);
  const { cursor } = feed.since(undefined);
  feed.publish([chunk('a')]);
  expect(feed.since(cursor).changes).toEqual([chunk('a')]);
  expect(feed.since({ ...cursor, position: 2 }).view).toBe(feed.view);
  feed.publish(Array(2 * CHANGES_KEPT).fill(chunk('b')));
  expect(feed.since(cursor).view).toBe(feed.view);
});
