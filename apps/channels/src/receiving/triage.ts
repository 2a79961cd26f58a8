/** What to do with a message. Access comes first, so a stranger causes no download and gets no reply. */
import { commandIn } from '../commands/parse.ts';
import { NOTICES } from '../delivery/notices.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { isFull, MAX_TASK_LENGTH, MAX_WAITING_IN_CHAT } from '../ledger/limits.ts';
import { isSameChat } from '../platforms/chat.ts';
import type { Inbound } from '../platforms/incoming.ts';
import { isOpen } from '../receipts/receipts.ts';
import { isDestination, isListed } from './access.ts';

/** After a long stop, the sender may no longer want a task, so it waits for their word. */
const STALE_MS = 24 * 60 * 60_000;

export interface Rules {
  readonly owners: readonly string[];
  readonly destinations: readonly string[];
  readonly isPairingCode: (text: string) => boolean;
  readonly now: number;
}

export type Triage =
  | {
      readonly action:
        'ignore' | 'stranger' | 'elsewhere' | 'pair' | 'not-paired' | 'too-old' | 'command' | 'task' | 'hold';
    }
  | { readonly action: 'decline'; readonly notice: string };

export function triage(message: Inbound, rules: Rules, ledger: Ledger): Triage {
  const { chat, text, quote = '' } = message;
  const isPairing = rules.isPairingCode(text);
  const isForUs = message.isAddressed || isListed(chat, rules.destinations);
  if (ledger.seen.includes(message.key) || !(isForUs || isPairing)) return { action: 'ignore' };
  if (!isPairing && !rules.owners.includes(message.senderId)) return { action: 'stranger' };
  if (!isDestination(chat, rules.destinations)) return { action: 'elsewhere' };
  if (isPairing) return { action: 'pair' };
  if (message.sentAt < ledger.since) return { action: 'too-old' };
  if (text.length + quote.length > MAX_TASK_LENGTH) return { action: 'decline', notice: NOTICES.tooLarge };
  // Their names and addresses are stored before anything else is asked of them.
  if (JSON.stringify(message.attachments).length > MAX_TASK_LENGTH)
    return { action: 'decline', notice: NOTICES.tooManyAttachments };

  const command = commandIn(text);
  const waiting = ledger.receipts.filter((receipt) => isOpen(receipt) && isSameChat(receipt.chat, chat));
  // Commands are how a full ledger is emptied from the chat, so they have room of their own. `/stop` never waits long.
  if (command && !(command.name === 'new' && command.rest !== '')) {
    const hasRoom = command.name === 'stop' || waiting.length < 2 * MAX_WAITING_IN_CHAT;
    return hasRoom ? { action: 'command' } : { action: 'decline', notice: NOTICES.queueFull };
  }
  if (isFull(ledger)) return { action: 'decline', notice: NOTICES.full };
  if (waiting.length >= MAX_WAITING_IN_CHAT) return { action: 'decline', notice: NOTICES.queueFull };
  if (rules.now - message.sentAt > STALE_MS) return { action: 'hold' };
  return { action: command ? 'command' : 'task' };
}
