import { expect, test } from '@jest/globals';
import { verdictOn } from '../../src/modes/policy.ts';
import { MODES } from '../../src/transcript/state.ts';

test.each([
  ['str_replace_editor', { command: 'view' }, 'pass pass pass'],
  ['str_replace_editor', { command: 'create' }, 'deny ask pass'],
  ['str_replace_editor', null, 'deny ask pass'],
  ['bash', { command: 'view' }, 'deny ask pass'],
  ['run_code', {}, 'deny ask pass'],
  ['mcp__files__read', {}, 'deny ask pass'],
  ['subagent_codex', {}, 'deny deny deny'],
  ['schedule_create', {}, 'deny deny deny'],
  ['cordis_run', {}, 'deny deny deny'],
])('%s with %j, in read-only, ask and like-main: %s', (name, input, verdicts) => {
  expect(MODES.map((mode) => verdictOn({ name, arguments: input }, mode).kind).join(' ')).toBe(verdicts);
});
