/** The primary rate limit: 60 requests an hour without a token, and 5,000 with one. */
import type { World } from './world.ts';

const HOUR_MS = 3_600_000;

export interface Allowance {
  readonly isSpent: boolean;
  spend(): void;
  headers(): Record<string, string>;
}

export function allowanceOf(world: World, token = ''): Allowance {
  const limit = token === '' ? 60 : 5000;
  const last = world.usage.get(token);
  const usage = last && last.resetsAt > world.now() ? last : { used: 0, resetsAt: world.now() + HOUR_MS };
  world.usage.set(token, usage);
  return {
    isSpent: usage.used >= limit,
    spend() {
      usage.used = Math.min(limit, usage.used + 1);
    },
    headers: () => ({
      'x-ratelimit-limit': String(limit),
      'x-ratelimit-remaining': String(limit - usage.used),
      'x-ratelimit-used': String(usage.used),
      'x-ratelimit-reset': String(Math.ceil(usage.resetsAt / 1000)),
      'x-ratelimit-resource': 'core',
    }),
  };
}
