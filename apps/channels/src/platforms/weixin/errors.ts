/** What a refusal by iLink means. Most come inside an HTTP 200. */
import { scrub } from '@dsh-tack/credentials';
import { retryAfterMs } from '@dsh-tack/http';
import { PlatformError } from '../platform-error.ts';

const SYSTEM_ERROR = -1;
const REFUSED = -2;
export const STALE_TOKEN = -14;

const MAX_WORDS_LENGTH = 200;
const DEFAULT_WAIT_MS = 30_000;

export function statusErrorOf({ status, headers }: Response): PlatformError {
  const detail = `HTTP ${status}`;
  if (status === 401) return new PlatformError('bad-token', 'unsent', detail, DEFAULT_WAIT_MS);
  if (status === 429) {
    return new PlatformError('rate-limited', 'unsent', detail, retryAfterMs(headers) ?? DEFAULT_WAIT_MS);
  }
  return new PlatformError('reconnecting', status >= 500 ? 'uncertain' : 'failed', detail);
}

export function refusalOf(code: number, errmsg: string): PlatformError {
  const detail = `Weixin answered ${code} ${scrub(errmsg).slice(0, MAX_WORDS_LENGTH)}`.trim();
  if (code === STALE_TOKEN) return new PlatformError('bad-token', 'unsent', detail, DEFAULT_WAIT_MS);
  // Its words vary, and say "rate limited" too when the context token is spent or old.
  if (code === REFUSED) return new PlatformError('failed', 'parked', detail);
  return new PlatformError('failed', code === SYSTEM_ERROR ? 'uncertain' : 'failed', detail);
}
