/** Decides what follows a failed request. A write is resent only when it is certain to have changed nothing. */
import { setTimeout as sleep } from 'node:timers/promises';
import { backoffMs, HttpFailure } from '@dsh-tack/http';
import { Refusal, UnconfirmedWrite } from './errors.ts';

/** A longer wait is reported, so that the agent can do something else meanwhile. */
const MAX_WAIT_MS = 5000;
const BACKOFF = { baseMs: 500, maxMs: MAX_WAIT_MS };

export interface ResendPolicy {
  readonly isWrite: boolean;
  readonly maxRetries: number;
  readonly signal: AbortSignal;
}

export async function withResends(send: () => Promise<Response>, policy: ResendPolicy): Promise<Response> {
  for (let failures = 1; ; failures += 1) {
    try {
      return await send();
    } catch (error) {
      if (policy.isWrite && mayHaveActed(error)) throw new UnconfirmedWrite();
      const waitMs = waitAfter(error, failures);
      if (failures > policy.maxRetries || waitMs > MAX_WAIT_MS) throw error;
      await sleep(waitMs, undefined, { signal: policy.signal });
    }
  }
}

function mayHaveActed(error: unknown): boolean {
  if (error instanceof Refusal) return error.status >= 500;
  return error instanceof HttpFailure && error.kind !== 'unreachable' && error.kind !== 'bad-redirect';
}

/** Infinite when trying again cannot help. */
function waitAfter(error: unknown, failures: number): number {
  if (error instanceof Refusal && error.waitMs !== undefined) return error.waitMs;
  const isPassing =
    error instanceof HttpFailure
      ? error.kind !== 'too-large' && error.kind !== 'bad-redirect'
      : error instanceof Refusal && error.status >= 500;
  return isPassing ? backoffMs(failures, BACKOFF) : Infinity;
}
