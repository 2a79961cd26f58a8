/** How Node runs a test's host. A benchmark leaves it as users have it. */
import { join } from 'node:path';
import { TEST_CACHE } from '../paths.ts';

export const nodeTuning = { flags: [] as string[], env: {} as Record<string, string> };

/** For hosts that live for seconds, in which optimised code and parallel collection never pay for themselves. */
export function favourQuickBoots(): void {
  nodeTuning.flags = ['--max-opt=1', '--min-semi-space-size=16', '--single-threaded-gc'];
  nodeTuning.env = { NODE_COMPILE_CACHE: join(TEST_CACHE, 'compiled') };
}
