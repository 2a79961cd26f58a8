/** The messages that have been taken, and are ignored when the platform offers them again. */
import type { Change } from '../ledger/ledger.ts';

/** A platform offers again only what came after the stored cursor, which is at most about 200 messages. */
const MAX_SEEN = 500;

export function markSeen(key: string): Change {
  return (ledger) => ({ ...ledger, seen: [...ledger.seen, key].slice(-MAX_SEEN) });
}
