/** How long a transfer waits out a passing failure. A person is waiting too, so it is not for long. */
import { backOff } from '../bindings/pace.ts';

/** With the backoff between them, these span about twenty seconds. */
const MAX_ATTEMPTS = 7;
const MAX_WAIT_MS = 30_000;

/** Resolves to whether to try again. */
export async function waitToRetry(
  failures: number,
  retryAfterMs: number,
  signal: AbortSignal,
): Promise<boolean> {
  if (failures >= MAX_ATTEMPTS || retryAfterMs > MAX_WAIT_MS) return false;
  await backOff(failures, retryAfterMs, signal);
  return !signal.aborted;
}
