import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { joinedBytes } from '../src/joined-bytes.ts';

test('a large file is joined in order, with other work in between', async () => {
  const chunks = [3, 0, 2, 5].map((megabytes) => randomBytes(megabytes * 1024 * 1024 + 1));
  let wasInterrupted = false;
  setImmediate(() => (wasInterrupted = true));
  const whole = await joinedBytes(chunks);
  expect([Buffer.concat(chunks).equals(whole), wasInterrupted]).toEqual([true, true]);
});
