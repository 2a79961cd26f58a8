/** Runs before every test file. */
import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, jest } from '@jest/globals';
import * as fc from 'fast-check';
import { cleanUp, openScope } from './cleanup.ts';
import { refuseBeyondLoopback } from './guards/loopback.ts';
import { runHostsForTests } from './host/conditions.ts';
import { requireOnce } from './libraries.ts';

fc.configureGlobal({ seed: 20_270_102, numRuns: 200 });
runHostsForTests();

// It holds nothing but 13 MB of schemas and their validators, which each test file would read and compile again.
const GITHUB_DESCRIPTION = '../../stand-ins/src/github/description.ts';
jest.unstable_mockModule(GITHUB_DESCRIPTION, () => requireOnce(GITHUB_DESCRIPTION) as unknown);

// No test reads or writes the cache of the person who runs it.
const cache = join(tmpdir(), `tack-cache-${randomUUID()}`);
process.env.BETTER_HARNESS_CACHE_DIR = cache;

const refused: string[] = [];
const lift = refuseBeyondLoopback((target) => refused.push(target));

async function finish(): Promise<void> {
  await cleanUp();
  if (refused.length > 0)
    throw new Error(`The test tried to leave loopback: ${refused.splice(0).join(', ')}`);
}

beforeEach(openScope);
afterEach(finish);
afterAll(() => finish().finally(lift));
afterAll(() => rm(cache, { recursive: true, force: true }));
