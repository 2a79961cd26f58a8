import { expect, test } from '@jest/globals';
import { forkForUser } from '../../src/agents/user-fork.ts';
import { MissingSeamError } from '../../src/plugin/seams.ts';
import { logPathOf } from '../../src/sessions/log-path.ts';
import { storedToolsOf } from '../../src/tools/stored-tools.ts';

const hostWith = (services) => ({ get: (name) => services[name] });

test('a host with a session controller forks through it, and one with neither facade says so', async () => {
  const agents = new Map([['copy-of-a', { id: 'copy-of-a' }]]);
  const fork = async ({ sessionId, ...unknown }) => {
    expect(unknown).toEqual({});
    return { sessionId: `copy-of-${sessionId}` };
  };
  expect(await forkForUser(hostWith({ agents, sessionController: { fork } }), 'a')).toBe(
    agents.get('copy-of-a'),
  );
  await expect(forkForUser(hostWith({ agents }), 'a')).rejects.toThrow(MissingSeamError);
});

test('a store that does not tell where a log is gives no path', () => {
  expect(logPathOf(hostWith({ sessionPersistence: {} }), 'a', '/shop')).toBeUndefined();
  expect(
    logPathOf(hostWith({ sessionPersistence: { locate: () => undefined } }), 'a', '/shop'),
  ).toBeUndefined();
});

test.each([
  ['cannot lend a preset', {}],
  ['has lost the preset', { standingKeyFor: () => Promise.reject(new Error('Unknown preset')) }],
])('a host that %s still gives the tools that every session has', async (_name, agentPresets) => {
  const tools = { get: (name, scope) => (scope === undefined ? { name } : undefined) };
  const toolNamed = await storedToolsOf(hostWith({ agentPresets, tools }), { header: {}, events: [] });
  expect(toolNamed('read')).toEqual({ name: 'read' });
});
