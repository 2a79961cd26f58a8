/** What to do with a message. Access comes first, so a stranger causes no write and gets no reply. */
import { NOTICES } from '../delivery/notices.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Inbound } from '../platforms/platform.ts';

/** Unresolved items are never pruned, so this is what bounds a ledger. */
const MAX_UNFINISHED = 500;

/** A path such as `/new/file.ts` is a task. */
const COMMAND = /^\/(start|help|stop|new)(?:\s+|$)/i;

export type Triage =
  | { readonly action: 'stranger' | 'too-old' | 'repeat' | 'stop' }
  | { readonly action: 'answer'; readonly notice: string }
  /** `/new` may bring the first task of the new conversation. */
  | { readonly action: 'task' | 'new'; readonly text: string };

export function triage(message: Inbound, owners: readonly string[], ledger: Ledger): Triage {
  if (!owners.includes(message.senderId)) return { action: 'stranger' };
  if (ledger.seen.includes(message.key)) return { action: 'repeat' };
  if (message.sentAt < ledger.since) return { action: 'too-old' };
  if (message.hasAttachment) return { action: 'answer', notice: NOTICES.attachment };

  const [prefix = '', name] = COMMAND.exec(message.text) ?? [];
  const command = name?.toLowerCase();
  const text = message.text.slice(prefix.length);
  if (command === 'stop') return { action: 'stop' };
  if (command === 'start' || command === 'help') return { action: 'answer', notice: NOTICES.help };
  if (text !== '' && ledger.receipts.length + ledger.outbox.length >= MAX_UNFINISHED) {
    return { action: 'answer', notice: NOTICES.full };
  }
  return { action: command === 'new' ? 'new' : 'task', text };
}
