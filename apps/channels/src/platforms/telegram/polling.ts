/**
 * Long polling. Telegram keeps the cursor itself, and an offset is sent once, only to confirm a batch or to start.
 * Update ids can start again lower, so an offset that was kept could confirm messages that nobody has read.
 */
import type { Inbound } from '../incoming.ts';
import { OversizedReply } from '../platform-error.ts';
import type { Connection } from '../platform.ts';
import { DEFAULT_POLL_SECONDS, restAfterEmptyPoll } from '../poll-pace.ts';
import type { BotClient } from './client.ts';
import type { Self } from './reading/addressing.ts';
import { inboundOf } from './reading/inbound.ts';
import { tapOf } from './taps.ts';

/** A poll that outlasts its own timeout by this much is on a dead connection. */
const GRACE_SECONDS = 8;

const MAX_UPDATES = 100;

export function pollerOf(
  client: BotClient,
  self: Self,
  pollSeconds = DEFAULT_POLL_SECONDS,
): Connection['receive'] {
  let confirmation: number | undefined;
  // Only a poll that follows an empty one waits, so health shows at once that a connection is back.
  let isCaughtUp = false;
  let limit = MAX_UPDATES;
  let previous: Inbound | undefined;

  return async ({ cursor: { offset: start } }, signal) => {
    const offset = start === undefined ? confirmation : Number(start);
    const query = { ...(offset !== undefined && { offset }), limit, timeout: isCaughtUp ? pollSeconds : 0 };
    confirmation = undefined;
    isCaughtUp = false;
    const startedAt = performance.now();
    const updates = await client
      .call(
        (api) => api.getUpdates({ ...query, allowed_updates: ['message', 'callback_query'] }),
        signal,
        (pollSeconds + GRACE_SECONDS) * 1000,
      )
      .catch((error: unknown) => {
        // Anyone can send a hundred rich messages, and Telegram would offer that same batch for a day.
        if (error instanceof OversizedReply) limit = Math.ceil(limit / 10);
        throw error;
      });
    if (updates.length < limit) limit = MAX_UPDATES;

    if (updates.length === 0 && query.timeout > 0) await restAfterEmptyPoll(startedAt);
    const messages: Inbound[] = [];
    for (const { message } of updates) {
      const inbound = message && inboundOf(message, self, previous);
      if (inbound) messages.push((previous = inbound));
    }
    const taps = updates.flatMap(({ callback_query: query }) => (query && tapOf(client, query)) ?? []);

    const last = updates.at(-1);
    if (last) confirmation = last.update_id + 1;
    else isCaughtUp = true;
    return { messages, taps, cursor: start === undefined ? undefined : {} };
  };
}
