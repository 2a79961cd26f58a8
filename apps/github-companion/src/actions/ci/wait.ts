/** Polls until the verdict is certain or the time is up. With a token, an unchanged answer costs no rate limit. */
import { setTimeout as sleep } from 'node:timers/promises';
import { safeMessage } from '@dsh-tack/credentials';
import { HttpFailure } from '@dsh-tack/http';
import { Refusal } from '../../api/errors.ts';
import type { Snapshot } from './snapshot.ts';
import { START_DELAY_MS } from './watch-commit.ts';

const PAUSE = { leastMs: 1000, mostMs: 10_000 };
/** Every anonymous request counts, and an hour allows only 60. */
const ANONYMOUS_PAUSE_MS = 60_000;

export interface Patience {
  readonly waitMs: number;
  readonly isAnonymous: boolean;
  readonly signal: AbortSignal;
}

interface Clock {
  now(): number;
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

const REAL_CLOCK: Clock = {
  now: () => performance.now(),
  sleep: (ms, signal) => sleep(ms, undefined, { signal }),
};

export async function waitForVerdict(
  look: () => Promise<Snapshot>,
  { waitMs, isAnonymous, signal }: Patience,
  clock = REAL_CLOCK,
): Promise<Snapshot> {
  const start = clock.now();
  let snapshot = await look();
  let lastRanAt = start;
  let trouble: Refusal | HttpFailure | undefined;

  for (;;) {
    const waitedMs = clock.now() - start;
    if (snapshot.verdict === 'running') lastRanAt = clock.now();
    // Workflows start a little after a push, and services such as coverage report a little after them.
    const mayChange =
      ['running', 'none', 'missing'].includes(snapshot.verdict) && clock.now() - lastRanAt < START_DELAY_MS;
    const [leftMs, barredMs] = [waitMs - waitedMs, barredFor(trouble)];
    if (!mayChange || leftMs <= barredMs) break;

    const pauseMs = isAnonymous ? ANONYMOUS_PAUSE_MS : Math.min(PAUSE.leastMs + waitedMs / 5, PAUSE.mostMs);
    await clock.sleep(Math.min(Math.max(pauseMs, barredMs), leftMs), signal);
    try {
      [snapshot, trouble] = [await look(), undefined];
    } catch (error) {
      // One bad poll must not lose a long wait.
      if (!(error instanceof Refusal || error instanceof HttpFailure)) throw error;
      trouble = error;
    }
  }
  if (trouble === undefined) return snapshot;
  return { ...snapshot, notes: [...snapshot.notes, `This may be out of date. ${safeMessage(trouble)}`] };
}

/** How long until another poll can succeed. */
function barredFor(trouble: Error | undefined): number {
  if (!(trouble instanceof Refusal)) return 0;
  return trouble.waitMs ?? (trouble.status >= 500 ? 0 : Infinity);
}
