import { expect, test } from '@jest/globals';
import { newBinding, ownCredentialOf } from '../../src/client/bindings/names.ts';
import { projectsOf } from '../../src/client/bindings/projects.ts';

test.each([
  ['/srv/shop', '/srv/shop//', 'shop'],
  ['C:\\work\\shop', 'C:\\work\\shop\\', 'shop'],
  ['/', '/', '/'],
  ['C:\\', 'C:\\', 'C:\\'],
  [undefined, undefined, undefined],
])('%s and %s are one project, named %s', (first, second, name) => {
  const members = [{ workspace: first }, { workspace: second }];
  expect(projectsOf(members)).toEqual([{ folder: first ?? '', name, members }]);
});

test('a credential goes with its binding only if the page named it and no other binding uses it', () => {
  const [first, second] = [newBinding(), newBinding()];
  const byHand = { ...first, credentialRef: 'TELEGRAM_BOT_TOKEN' };
  expect(ownCredentialOf(first, [first, second])).toBe(first.credentialRef);
  expect(ownCredentialOf(first, [first, { ...second, credentialRef: first.credentialRef }])).toBeUndefined();
  expect(ownCredentialOf(byHand, [byHand])).toBeUndefined();
});
