import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { PreferenceQueue } from '../../src/client/models/preference-queue.ts';

function open(count) {
  const saves = [];
  const state = { saved: {} };
  const queue = new PreferenceQueue({
    set: () => new Promise((resolve) => saves.push(resolve)),
    discard: () => undefined,
    refresh: async () => undefined,
    getState: () => state,
  });
  for (let n = 0; n < count; n += 1) queue.add({ model: `m${n}`, list: 'excludedModelIds', on: true });
  return { queue, saves, state };
}

test('one row is saved while 32 wait, and a row waits only once', () => {
  const { queue, saves } = open(40);
  expect(['m0', 'm32', 'm33'].map((model) => queue.phaseOf(model))).toEqual(['saving', 'waiting', undefined]);
  expect(saves).toHaveLength(1);
  expect(['m1', 'm2'].map((model) => open(2).queue.accepts(model))).toEqual([false, true]);
});

test('leaving the page drops what waits', async () => {
  const { queue, saves } = open(3);
  queue.cancelWaiting();
  saves[0](true);
  await eventually(() => expect(queue.getState().pending).toEqual([]));
  expect(saves).toHaveLength(1);
});

test('after an unconfirmed save nothing is taken until a read has succeeded', async () => {
  const { queue, saves, state } = open(2);
  saves[0](false);
  await eventually(() => expect(queue.getState().unconfirmed).toMatchObject({ model: 'm0' }));
  await queue.retry();
  expect(queue.accepts('m1')).toBe(false);
  const reading = queue.retry();
  state.saved = {};
  await reading;
  expect([queue.accepts('m1'), saves.length]).toEqual([true, 1]);
});
