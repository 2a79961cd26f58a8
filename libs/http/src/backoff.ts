/** When to try again. What may be tried again is the caller's decision. */
import { setTimeout as sleep } from 'node:timers/promises';

/** `Date.parse` alone would find a date in "soon 1". The oldest of HTTP's three forms leaves out its GMT. */
const HTTP_DATE = /^[A-Z][a-z]{2}.* \d\d:\d\d:\d\d (?:GMT|UTC|\d{4})$/;

export interface Backoff {
  readonly baseMs: number;
  readonly maxMs: number;
  readonly random?: () => number;
}

export interface RetryPolicy extends Backoff {
  readonly retries: number;
  readonly when: (error: unknown) => boolean;
  readonly signal?: AbortSignal | undefined;
}

/** The wait after a number of failures in a row: doubling, capped, and spread over its upper half. */
export function backoffMs(failures: number, { baseMs, maxMs, random = Math.random }: Backoff): number {
  const ceiling = Math.min(maxMs, baseMs * 2 ** Math.max(0, failures - 1));
  return Math.round((ceiling * (1 + random())) / 2);
}

/** Reads `Retry-After`, which is a number of seconds or a date (RFC 9110, section 10.2.3). */
export function retryAfterMs(headers: Headers, now = Date.now()): number | undefined {
  const value = headers.get('retry-after') ?? '';
  if (/^\d{1,9}(?:\.\d+)?$/.test(value)) return Math.ceil(Number(value) * 1000);
  const date = HTTP_DATE.test(value) ? Date.parse(value.replace(/\d$/, '$& GMT')) : NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, date - now);
}

export async function retry<Result>(attempt: () => Promise<Result>, policy: RetryPolicy): Promise<Result> {
  for (let failures = 1; ; failures += 1) {
    try {
      return await attempt();
    } catch (error) {
      if (failures > policy.retries || !policy.when(error)) throw error;
      await sleep(backoffMs(failures, policy), undefined, { signal: policy.signal });
    }
  }
}
