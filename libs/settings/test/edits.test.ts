import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { applyDraft, withEdit } from '../src/client/draft.ts';
import { conflictsOf, valueAt, withValueAt } from '../src/edits.ts';
import { planWrite } from '../src/write-plan.ts';

const saved = {
  mode: 'writes',
  tags: ['a', 'b'],
  bindings: [
    { id: 'phone', workspace: '/shop', enabled: false },
    { id: 'desk', workspace: '/blog', enabled: true },
  ],
};

const step = fc.oneof(
  fc.tuple(fc.constant(['mode']), fc.option(fc.string(), { nil: undefined })),
  fc
    .constantFrom('a', 'c')
    .chain((tag) => fc.tuple(fc.constant(['tags', tag]), fc.constantFrom(tag, undefined))),
  fc.tuple(
    fc.constantFrom(['bindings', 'phone', 'workspace'], ['bindings', 'desk', 'workspace']),
    fc.string(),
  ),
  fc.tuple(fc.constant(['bindings', 'desk']), fc.record({ id: fc.constant('desk'), workspace: fc.string() })),
);

test('list items are addressed by id or by value', () => {
  expect(valueAt(saved, ['bindings', 'desk', 'workspace'])).toBe('/blog');
  expect(withValueAt(saved, ['tags', 'a'], undefined).tags).toEqual(['b']);
  expect(withValueAt(saved, ['tags', 'c'], 'c').tags).toEqual(['a', 'b', 'c']);
  expect(withValueAt(saved, ['bindings', 'phone'], undefined).bindings).toEqual([saved.bindings[1]]);
});

test("an object's inherited members are not settings", () => {
  expect(valueAt(saved, ['constructor'])).toBeUndefined();
});

test('only a place that someone else changed to something else conflicts', () => {
  const edits = [
    { path: ['mode'], from: 'off', to: 'all' },
    { path: ['bindings', 'desk', 'enabled'], from: false, to: true },
    { path: ['bindings', 'phone', 'workspace'], from: '/shop', to: '/new' },
  ];
  expect(conflictsOf(saved, edits)).toEqual([{ path: ['mode'], mine: 'all', theirs: 'writes' }]);
});

test('a draft shows what its edits would give one after another, and conflicts with nothing unchanged', () => {
  return fc.assert(
    fc.property(fc.array(step), (steps) => {
      const draft = steps.reduce((edits, [path, to]) => withEdit(edits, saved, path, to), []);
      const direct = steps.reduce((value, [path, to]) => withValueAt(value, path, to), saved);
      const shown = applyDraft(saved, draft);
      expect({ ...shown, tags: shown.tags.toSorted() }).toEqual({ ...direct, tags: direct.tags.toSorted() });
      expect(conflictsOf(saved, draft)).toEqual([]);
    }),
  );
});

test('a write touches only its own paths and stores no default', () => {
  const stored = { bindings: [{ id: 'phone', workspace: '/shop' }] };
  const edits = [{ path: ['bindings', 'phone', 'workspace'], to: '/new' }, { path: ['mode'] }];
  expect(planWrite(stored, saved, edits).changes).toEqual([
    { op: 'set', path: ['bindings'], value: [{ id: 'phone', workspace: '/new' }] },
    { op: 'unset', path: ['mode'] },
  ]);
});

test('adding to a list that so far is only a default keeps its default items', () => {
  expect(planWrite({}, saved, [{ path: ['tags', 'c'], to: 'c' }]).values).toEqual({ tags: ['a', 'b', 'c'] });
});

test.each([
  [undefined, []],
  [7, ['7']],
])('an item joins an inner list that was written as %s', (written, read) => {
  const settingsWith = (owners) => ({ bindings: [{ id: 'phone', owners }] });
  const edits = [{ path: ['bindings', 'phone', 'owners', '8'], to: '8' }];
  expect(planWrite(settingsWith(written), settingsWith(read), edits).values).toEqual(
    settingsWith([...read, '8']),
  );
});
