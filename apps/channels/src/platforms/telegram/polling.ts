/**
 * Long polling. Telegram keeps the cursor itself, and an offset is sent once, only to confirm a batch.
 * Update ids can start again lower, so an offset that was kept could confirm messages that nobody has read.
 */
import type { Connection } from '../platform.ts';
import type { BotClient } from './client.ts';
import { inboundOf } from './messages.ts';

const DEFAULT_POLL_SECONDS = 25;

/** A poll that outlasts its own timeout by this much is on a dead connection. */
const GRACE_SECONDS = 8;

export function pollerOf(
  client: BotClient,
  botUsername: string,
  pollSeconds = DEFAULT_POLL_SECONDS,
): Connection['receive'] {
  let confirmation: { offset?: number } = {};
  // Only a poll that follows an empty one waits, so health shows at once that a connection is back.
  let isCaughtUp = false;

  return async (signal) => {
    const query = { ...confirmation, timeout: isCaughtUp ? pollSeconds : 0 };
    confirmation = {};
    isCaughtUp = false;
    const updates = await client.call(
      (api) => api.getUpdates({ ...query, allowed_updates: ['message'] }),
      signal,
      (pollSeconds + GRACE_SECONDS) * 1000,
    );

    const last = updates.at(-1);
    if (last) confirmation = { offset: last.update_id + 1 };
    else isCaughtUp = true;
    return updates.flatMap(({ message }) => (message && inboundOf(message, botUsername)) ?? []);
  };
}
