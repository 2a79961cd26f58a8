import { expect, test } from '@jest/globals';
import { sessionProvider } from '../../src/client/session-provider.ts';

test("it follows the session's own picker", () => {
  const [listeners, state] = [new Set(), { current: null }];
  const store = {
    getSnapshot: () => state,
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
  };
  const services = { modelDirectories: { directoryFor: (id) => ({ s1: { store } })[id] } };
  const provider = sessionProvider({ get: (name) => services[name] }, 's1');
  const stop = provider.subscribe(() => undefined);
  expect([provider.get(), listeners.size]).toEqual([null, 1]);
  state.current = { provider: 'copilot' };
  stop();
  expect([provider.get(), listeners.size]).toEqual(['copilot', 0]);
});

test.each([undefined, {}])('a host whose picker service is %j does not tell', (service) => {
  expect(sessionProvider({ get: () => service }, 's1').get()).toBeUndefined();
});
