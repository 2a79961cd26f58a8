import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { activeTab, MAX_TABS, NO_TABS, withoutTab, withTab } from '../../../src/client/panel/tabs.ts';

const tab = (chatId, title = chatId) => ({ chatId, mainId: 'main', title, mainTitle: null });
const ids = (row) => row.tabs.map(({ chatId }) => chatId);

test('a row never repeats a chat or outgrows its limit, and has an active tab unless it is empty', () =>
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(30).map(String)), { size: 'large' }), (steps) => {
      let row = NO_TABS;
      for (const [action, id] of steps) {
        row = action === 0 ? withoutTab(row, id) : withTab(row, tab(id));
        expect(ids(row).filter((other) => other === id)).toHaveLength(action === 0 ? 0 : 1);
        expect(row.tabs.length).toBeLessThanOrEqual(MAX_TABS);
        expect(activeTab(row) === undefined).toBe(row.tabs.length === 0);
      }
    }),
  ));

test('a full row gives up a stored chat, and keeps an unasked one whose draft has no other home', () => {
  const stored = Array.from({ length: MAX_TABS }, (_, index) => tab(String(index)));
  expect(ids([tab('unasked', null), ...stored].reduce(withTab, NO_TABS)).slice(0, 2)).toEqual([
    'unasked',
    '1',
  ]);
});

test.each([
  ['b', 'b', 'c'],
  ['c', 'c', 'b'],
  ['a', 'c', 'a'],
])('with %s active, closing %s shows %s', (activeId, closed, shown) => {
  expect(withoutTab({ tabs: [tab('a'), tab('b'), tab('c')], activeId }, closed).activeId).toBe(shown);
});
