/** How hosts and their pages are run. A benchmark leaves them as users have them. */
import { join } from 'node:path';
import { TEST_CACHE } from '../paths.ts';

export const conditions = {
  nodeFlags: [] as string[],
  env: {} as Record<string, string>,
  /** Whether the audit also sees replies, child processes and files outside the home. */
  isTraced: false,
  /** Whether homes share DSH's links to its own packages, an unused adapter is left out, and pages are drawn without blur or motion. */
  isFrugal: false,
};

export function runHostsForTests(): void {
  // In a host that lives for seconds, optimised code and parallel collection never pay for themselves.
  conditions.nodeFlags = [
    '--max-opt=1',
    '--min-semi-space-size=16',
    '--initial-old-space-size=128',
    '--single-threaded-gc',
  ];
  conditions.env = { NODE_COMPILE_CACHE: join(TEST_CACHE, 'compiled') };
  conditions.isTraced = true;
  conditions.isFrugal = true;
}
