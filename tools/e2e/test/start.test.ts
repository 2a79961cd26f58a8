import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { startCommand } from '@dsh-tack/testkit';

test('npm start serves the real host with the plugins from a home of its own, and stops cleanly', async () => {
  const first = await startCommand([]);
  const page = await (await fetch(first.url)).text();
  for (const app of ['channels', 'github-companion', 'github-copilot', 'side-chat'])
    expect(page).toContain(`@dsh-tack/${app}`);
  expect(page).not.toContain('Demo');
  expect(existsSync(join(first.root, 'home/profiles/web/node_modules/@dsh-tack/better-harness'))).toBe(true);

  expect(await first.stop()).toBe(0);
  await expect(fetch(first.url)).rejects.toThrow();

  const second = await startCommand([], first.root);
  expect((await fetch(second.url)).status).toBe(200);
});
