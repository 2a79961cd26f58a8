import { expect, test } from '@jest/globals';
import { permissionsOf } from '../../src/sessions/permissions.ts';

const hostWith = (services) => ({ get: (name) => services[name] });
const session = { id: 'main' };

test("a session's own choices outrank the host's defaults", () => {
  const host = hostWith({
    approval: { config: { policy: 'never' }, overrideOf: (asked) => (asked === session ? 'ask' : undefined) },
    sandboxPolicy: {
      resolve: (request) => ({ mode: request.session === session ? 'read-only' : 'danger-full-access' }),
    },
  });
  expect(permissionsOf(host, session)).toEqual({ canAsk: true, fullAccess: false });
  expect(permissionsOf(host, { id: 'other' })).toEqual({ canAsk: false, fullAccess: true });
  expect(permissionsOf(host, undefined)).toEqual({ canAsk: false, fullAccess: true });
});

test.each([
  ['no such services', {}],
  ['services of another shape', { approval: { config: { policy: 'never' } }, sandboxPolicy: {} }],
])('a host with %s is taken to ask, with no full access', (_, services) => {
  expect(permissionsOf(hostWith(services), session)).toEqual({ canAsk: true, fullAccess: false });
});
