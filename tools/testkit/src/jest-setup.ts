/** Runs before every test file. */
import { afterAll, afterEach, beforeEach } from '@jest/globals';
import * as fc from 'fast-check';
import { cleanUp, openScope } from './cleanup.ts';
import { refuseBeyondLoopback } from './guards/loopback.ts';

fc.configureGlobal({ seed: 20_270_102, numRuns: 200 });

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
