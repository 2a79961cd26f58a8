/** One queued message, with what it takes to carry it out. */
import type { Channel } from '../bindings/channel.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { Receipt } from '../ledger/ledger.ts';

export interface Job {
  readonly receipt: Receipt;
  readonly channel: Channel;
  readonly conversations: Conversations;
  /** Aborts at a later `/stop`, and when the run ends. */
  readonly signal: AbortSignal;
  /** Whether earlier messages of the chat were still queued when it came. */
  readonly isBehindOthers: boolean;
}
