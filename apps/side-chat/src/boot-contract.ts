/** The one operation that every page calls as it loads. It is apart from the rest, whose code it must not load. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';

/** Whoever may prompt main from another machine may also ask beside it. */
export const LIKE_MAIN = { trustedHosts: true };

export const bootContract = {
  /** Whether any chat is working or waits for the user, which makes it worth a `watch`. */
  hasBadges: takes(z.strictObject({}), LIKE_MAIN).gives<boolean>(),
};
