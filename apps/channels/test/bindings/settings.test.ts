import { expect, test } from '@jest/globals';
import { describeIssues } from '@dsh-tack/host';
import { settingsSchema } from '../../src/bindings/settings.ts';

const parse = (...entries) =>
  settingsSchema.safeParse({
    bindings: entries.map((entry) => ({ id: 'phone', platform: 'telegram', ...entry })),
  });

test.each([[['42', '7']], [[42, 7]], ['42, 7'], [[' 42 ', 42, '7']], ['４２，７']])(
  'owners written as %j',
  (owners) => {
    expect(parse({ owners }).data.bindings[0].owners).toEqual(['42', '7']);
  },
);

test('blanks are left out, and a new binding is off and has no owner', () => {
  expect(parse({ platform: ' Telegram', owners: null, apiBaseUrl: '', model: null }).data.bindings).toEqual([
    { id: 'phone', platform: 'telegram', enabled: false, owners: [], destinations: [] },
  ]);
  expect(settingsSchema.parse({ bindings: null })).toEqual({ bindings: [] });
});

test("a model's own name may hold a slash", () => {
  expect(parse({ model: 'router/vendor/m' }).data.bindings[0].model).toEqual({
    provider: 'router',
    model: 'vendor/m',
  });
});

test.each([
  [[{}, {}], 'bindings: Each binding needs its own id'],
  [[{ apiBaseUrl: 'http://example.com' }], 'bindings.0.apiBaseUrl: Give an https address'],
  [[{ credentialRef: `123456789:${'a'.repeat(35)}` }], 'bindings.0.credentialRef: Give the name'],
  [[{ model: 'bare' }], 'bindings.0.model: Give provider/model'],
])('%j is refused by name', (entries, message) => {
  expect(describeIssues(parse(...entries).error)).toContain(message);
});
