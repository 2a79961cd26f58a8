import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { DATA, factsOf } from '../homes.ts';

// Every real program ran the same script: the tests fail twice, and pass after an edit.
test.each(['copilot', 'claude', 'codex', 'qwen', 'dsh'])('%s shows which test runs passed', async (host) => {
  const { activity } = await factsOf(undefined, {
    platform: host,
    homes: { [host]: join(DATA, host, 'home') },
  });
  expect(activity.checks).toEqual([{ name: 'test', count: 3, ok: 1, failed: 2, denied: 0, unknown: 0 }]);
});
