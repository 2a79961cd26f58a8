/** What the page must know of each platform. */
import type { Binding } from '../contract.ts';

const ON_EVERY_PLATFORM = ['owners', 'destinations', 'accountId', 'credentialRef', 'startCursor'] as const;

/** The settings that few people need. */
export const RARE_FIELDS = {
  telegram: [...ON_EVERY_PLATFORM, 'apiBaseUrl', 'pollSeconds'],
  discord: ['messageContent', ...ON_EVERY_PLATFORM, 'apiBaseUrl'],
  imessage: [...ON_EVERY_PLATFORM, 'apiBaseUrl', 'grpcUrl'],
  weixin: [...ON_EVERY_PLATFORM, 'apiBaseUrl', 'cdnBaseUrl', 'pollSeconds'],
} as const satisfies Record<string, readonly (keyof Binding)[]>;

export type PlatformId = keyof typeof RARE_FIELDS;

export type RareField = (typeof RARE_FIELDS)[PlatformId][number];

export const PLATFORMS = Object.keys(RARE_FIELDS) as PlatformId[];

/** A binding written by hand can name any platform. */
export function platformOf({ platform }: Binding): PlatformId | undefined {
  return PLATFORMS.find((known) => known === platform);
}
