import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { REPOSITORY } from '@dsh-tack/testkit';
import { POSIX_ONLY } from '../src/checks/posix-only.ts';

test('every test that Windows leaves out still exists', () => {
  const paths = Object.values(POSIX_ONLY).flat();
  expect(paths.filter((path) => !existsSync(join(REPOSITORY, path)))).toEqual([]);
});
