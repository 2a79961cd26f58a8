/** Tells GitHub's two rate limits from other refusals, and says how long each lasts. */
import { retryAfterMs } from '@dsh-tack/http';

export interface RateLimit {
  /** `primary` is the allowance of an hour or a minute; `secondary` is for going too fast. */
  readonly kind: 'primary' | 'secondary';
  readonly waitMs: number;
  readonly until: Date;
}

/** What GitHub's documentation asks for when a reply names no time. */
const DEFAULT_WAIT_MS = 60_000;

export function rateLimitOf(status: number, headers: Headers, message: string): RateLimit | undefined {
  if (status !== 403 && status !== 429) return undefined;
  // The reset time is on GitHub's clock, which this machine's may not match.
  const now = Date.parse(headers.get('date') ?? '') || Date.now();
  const isSpent = headers.get('x-ratelimit-remaining') === '0';
  const askedMs = retryAfterMs(headers, now);
  // The last request of an allowance has none remaining too, whatever it was refused for.
  if (status === 403 && askedMs === undefined && !/rate limit/i.test(message)) return undefined;

  const resetMs = Number(headers.get('x-ratelimit-reset')) * 1000;
  const waitMs = askedMs ?? (isSpent && resetMs ? Math.max(0, resetMs - now) : DEFAULT_WAIT_MS);
  return { kind: isSpent ? 'primary' : 'secondary', waitMs, until: new Date(now + waitMs) };
}
