import { expect, test } from '@jest/globals';
import { judge } from '../../src/approval/policy.ts';

const DEFAULTS = { mode: 'writes', action: 'ask', excludeTools: [], canAsk: true, fullAccess: false };

test.each([
  ['write', {}, 'ask'],
  ['read', {}, 'pass'],
  ['read', { mode: 'all' }, 'ask'],
  ['read', { action: 'deny' }, 'pass'],
  ['write', { mode: 'off', action: 'deny' }, 'pass'],
  ['write', { action: 'deny' }, 'deny'],
  ['write', { action: 'deny', excludeTools: ['github_tool'] }, 'pass'],
  ['write', { excludeTools: ['github_', 'github_*'] }, 'ask'],
  ['write', { canAsk: false }, 'deny'],
  ['write', { fullAccess: true }, 'ask'],
  ['write', { canAsk: false, fullAccess: true }, 'pass'],
  ['write', { canAsk: false, fullAccess: true, action: 'deny' }, 'deny'],
])('a %s under %j gets %s', (access, changes, kind) => {
  const situation = { ...DEFAULTS, ...changes };
  expect(judge({ name: 'github_tool', access }, situation, () => situation).kind).toBe(kind);
});
