/** The Discord adapter. */
import type { Platform } from '../platform.ts';

/** As "Copy User ID" gives it, or as a mention. */
const USER = /^(?:<@!?)?(\d{17,20})>?$/;

/** As "Copy Message ID" or "Copy Message Link" gives it. */
const MESSAGE = /^(?:https:\/\/[\w.]+\/channels\/(?:@me|\d+)\/\d+\/)?(\d{17,20})$/;

export const discord: Platform = {
  userIdOf: (written) => USER.exec(written.trim())?.[1],

  cursorOf(written) {
    const floor = MESSAGE.exec(written.trim())?.[1];
    return floor === undefined ? undefined : { floor };
  },

  async connect(access, signal) {
    // discord.js brings an undici that installs its own global dispatcher if there is none. This makes Node's first.
    new Headers();
    return (await import('./connection.ts')).openConnection(access, signal);
  },
};
