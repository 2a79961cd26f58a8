import { expect, test } from '@jest/globals';
import { startRegistry, tarballOf } from '../src/index.ts';

test('the registry serves what was published to it, once, and nothing else', async () => {
  const registry = await startRegistry();
  await registry.publish(tarballOf('side-chat'));
  expect((await fetch(`${registry.url}@dsh-tack%2fside-chat`)).status).toBe(200);
  expect((await fetch(`${registry.url}zod`)).status).toBe(404);
  await expect(registry.publish(tarballOf('side-chat'))).rejects.toThrow(/previously published|409/);
});
