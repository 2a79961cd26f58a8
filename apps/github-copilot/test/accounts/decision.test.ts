import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { decideAccount } from '../../src/accounts/decision.ts';
import { settingsDefinition } from '../../src/settings.ts';

const IDS = ['a', 'b', 'c'];
const anyId = fc.option(fc.constantFrom(...IDS), { nil: undefined });

test('a bound folder gets its own account or an error, and a missing account is never replaced', async () => {
  const named = fc.record({ bound: anyId, parent: anyId, chosen: anyId, defaultAccount: anyId });
  await fc.assert(
    fc.property(named, fc.subarray(IDS), ({ bound, parent, chosen, defaultAccount }, present) => {
      const accounts = present.map((id) => ({ id, domain: 'github.com', clientId: 'Ov23liExample' }));
      const settings = settingsDefinition.schema.parse({ accounts, defaultAccount });
      const binding = bound && { folder: '/work', account: bound };
      const decide = () => decideAccount({ binding, parent, chosen }, settings).account.id;

      const [wanted] = [bound, parent, chosen, defaultAccount, present[0]].filter(Boolean);
      if (bound && parent && bound !== parent) expect(decide).toThrow('than the parent session uses');
      else if (present.includes(wanted)) expect(decide()).toBe(wanted);
      else expect(decide).toThrow('Settings → GitHub Copilot');
    }),
    { numRuns: 500 },
  );
});

test('a binding with a relative path, which could mean any folder, is refused', () => {
  const { error } = settingsDefinition.schema.safeParse({ workspaceAccounts: { work: 'a' } });
  expect(error.message).toContain('full path');
});
