import { expect, jest, test } from '@jest/globals';
import { OnDemand } from '../src/plugin/on-demand.ts';

test('a part that nobody asked for is never opened, before or after closing', async () => {
  const open = jest.fn();
  const part = new OnDemand(open);
  await part.close();
  await expect(part.get()).rejects.toThrow('The plugin is stopping');
  expect([part.isInUse, open.mock.calls]).toEqual([false, []]);
});

test('a part opens once, and one that is still opening is closed after its users have had it', async () => {
  const events = [];
  const opening = Promise.withResolvers();
  const open = jest.fn(() => opening.promise);
  const part = new OnDemand(open);
  const done = [1, 2].map((user) => part.get().then(() => events.push(user)));
  done.push(part.close());
  opening.resolve({ close: () => events.push('closed') });
  await Promise.all(done);
  expect([part.isInUse, open.mock.calls.length, events]).toEqual([true, 1, [1, 2, 'closed']]);
});

test('a part that fails to open fails its user, and not the closing', async () => {
  const part = new OnDemand(() => Promise.reject(new Error('No such file')));
  await expect(part.get()).rejects.toThrow('No such file');
  await expect(part.close()).resolves.toBeUndefined();
});
