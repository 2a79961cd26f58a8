/** How long, and how often, a platform is asked for messages. */
import { setTimeout as sleep } from 'node:timers/promises';

export const DEFAULT_POLL_SECONDS = 25;

const MIN_EMPTY_POLL_MS = 200;

/** Keeps a server that holds no poll from being asked in a tight loop. Takes a `performance.now()`. */
export async function restAfterEmptyPoll(startedAt: number): Promise<void> {
  const tooSoonByMs = startedAt + MIN_EMPTY_POLL_MS - performance.now();
  if (tooSoonByMs > 0) await sleep(tooSoonByMs);
}
