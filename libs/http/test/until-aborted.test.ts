import { getEventListeners } from 'node:events';
import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { untilAborted } from '../src/until-aborted.ts';

test('one caller can give up while another still gets the shared result', async () => {
  const shared = Promise.withResolvers();
  const [impatient, patient] = [new AbortController(), new AbortController()];
  const waits = [impatient, patient].map(({ signal }) => untilAborted(shared.promise, signal));
  impatient.abort(new Error('Stopped'));
  await expect(waits[0]).rejects.toThrow('Stopped');

  shared.resolve('token');
  expect(await waits[1]).toBe('token');
  await eventually(() => expect(getEventListeners(patient.signal, 'abort')).toHaveLength(0));
});

test('a caller that has given up already does not wait', async () => {
  const never = new Promise(() => undefined);
  await expect(untilAborted(never, AbortSignal.abort(new Error('Stopped')))).rejects.toThrow('Stopped');
});
