/** The waits between a binding's attempts. A new token or setting ends them early. */
import { setTimeout as sleep } from 'node:timers/promises';
import { backoffMs } from '@dsh-tack/http';

/** A longer timer would fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;
const BACKOFF = { baseMs: 500, maxMs: 10_000 };

export class Pace {
  #round = new AbortController();

  /** Aborts at the next `hurry`, or with `signal`. Take it before an attempt, so that no news is missed. */
  untilNews(signal: AbortSignal): AbortSignal {
    return AbortSignal.any([signal, this.#round.signal]);
  }

  hurry(): void {
    const round = this.#round;
    this.#round = new AbortController();
    round.abort();
  }
}

/** Resolves early, and never rejects, when `signal` aborts. */
export async function backOff(failures: number, atLeastMs: number, signal: AbortSignal): Promise<void> {
  const waitMs = Math.min(MAX_TIMER_MS, Math.max(atLeastMs, backoffMs(failures, BACKOFF)));
  await sleep(waitMs, undefined, { signal }).catch(() => undefined);
}
