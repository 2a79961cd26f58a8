import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 20;

/** Repeats `check` until it stops throwing, and gives its result. After the deadline, its last error stands. */
export async function eventually<Result>(
  check: () => Result | Promise<Result>,
  timeoutMs = 30_000,
): Promise<Result> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(POLL_MS);
    }
  }
}
