import { expect, test } from '@jest/globals';
import { mayWriteFiles } from '../../src/sessions/file-sandbox.ts';

const hostWith = (sandbox) => ({ get: (name) => (name === 'sandboxPolicy' ? sandbox : undefined) });

test.each([
  ['workspace-write', true],
  ['danger-full-access', true],
  ['read-only', false],
  ['a mode of a later host', false],
])("the session's mode %s gives %s", (mode, expected) => {
  const sandbox = { resolve: ({ session }) => ({ mode: session.mode }) };
  expect(mayWriteFiles(hostWith(sandbox), { mode })).toBe(expected);
});

test('no sandbox forbids nothing, and one that cannot be read forbids writing', () => {
  expect(mayWriteFiles(hostWith(undefined), undefined)).toBe(true);
  expect(mayWriteFiles(hostWith({}), undefined)).toBe(false);
});
