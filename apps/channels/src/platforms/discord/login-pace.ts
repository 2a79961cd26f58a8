/** How long to wait before a fresh login. At the thousandth in a day, Discord resets the bot's token. */
import type { APIGatewaySessionStartLimit } from 'discord.js';

/** Never used, so that another program with this token does not reach the limit either. */
const RESERVE = 100;

/** After this many in a day, something is wrong, and the rest are spread over the time that is left. */
const QUICK_LOGINS = 100;

const CONCURRENCY_WINDOW_MS = 5000;

/** The count is Discord's own, so the bound holds across restarts too. */
export function loginWaitMs(limit: APIGatewaySessionStartLimit, sinceLastMs: number): number {
  const { total, remaining, reset_after: resetMs, max_concurrency: concurrency } = limit;
  if (remaining <= RESERVE) return Math.max(resetMs, CONCURRENCY_WINDOW_MS);
  const shareMs = total - remaining < QUICK_LOGINS ? 0 : resetMs / (remaining - RESERVE);
  return Math.max(0, Math.ceil(Math.max(shareMs, CONCURRENCY_WINDOW_MS / concurrency) - sinceLastMs));
}
