/** The primary rate limits, each of its own resource. */
import type { World } from './world.ts';

const LIMITS = {
  core: { anonymous: 60, signedIn: 5000, periodMs: 3_600_000 },
  graphql: { anonymous: 60, signedIn: 5000, periodMs: 3_600_000 },
  search: { anonymous: 10, signedIn: 30, periodMs: 60_000 },
  code_search: { anonymous: 10, signedIn: 10, periodMs: 60_000 },
};

type Resource = keyof typeof LIMITS;

export function resourceOf(path: string): Resource {
  if (path.startsWith('/search/')) return path.startsWith('/search/code') ? 'code_search' : 'search';
  return path === '/graphql' ? 'graphql' : 'core';
}

export interface Allowance {
  readonly isSpent: boolean;
  spend(): void;
  headers(): Record<string, string>;
}

export function allowanceOf(world: World, resource: Resource, token = ''): Allowance {
  const { anonymous, signedIn, periodMs } = LIMITS[resource];
  const limit = token === '' ? anonymous : signedIn;
  const key = resource === 'core' ? token : `${token} ${resource}`;
  const last = world.usage.get(key);
  const usage = last && last.resetsAt > world.now() ? last : { used: 0, resetsAt: world.now() + periodMs };
  world.usage.set(key, usage);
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
      'x-ratelimit-resource': resource,
    }),
  };
}
