import { expect, test } from '@jest/globals';
import { refusalOf } from '../../src/read-only/policy.ts';

test.each([
  ['str_replace_editor', { command: 'view' }, true],
  ['str_replace_editor', { command: 'create' }, false],
  ['str_replace_editor', null, false],
  ['bash', { command: 'view' }, false],
  ['run_code', {}, false],
  ['mcp__files__read', {}, false],
])('%s with %j may run: %s', (name, input, allowed) => {
  expect(refusalOf({ name, arguments: input }) === undefined).toBe(allowed);
});
