/** What did not come to a clean end. An item stays until a person resends or discards it. */
import type { BindingStatus, Unresolved } from '../contract.ts';
import { excerptOf } from '../delivery/notices.ts';
import { isUnsent } from '../delivery/outbox.ts';
import { chatKey } from '../platforms/chat.ts';
import { isOpen, summaryOf } from '../receipts/receipts.ts';
import type { Change, Ledger, Part, Receipt } from './ledger.ts';

type Backlog = Pick<BindingStatus, 'botName' | 'working' | 'waitingToSend' | 'unresolved'>;

/** The first ledger is that of the present bot, the only one that can still send. */
export function backlogOf(ledgers: readonly Ledger[]): Backlog {
  const unresolved = ledgers.flatMap((ledger, index) =>
    unresolvedIn(ledger).map((item) => ({ ...item, canResend: item.canResend && index === 0 })),
  );
  return {
    botName: ledgers.find(({ botName }) => botName !== '')?.botName ?? null,
    working: ledgers.flatMap(({ receipts }) => receipts).filter(isOpen).length,
    waitingToSend: ledgers.flatMap(({ outbox }) => outbox).filter(isUnsent).length,
    unresolved: unresolved.reverse().sort((left, right) => right.at - left.at),
  };
}

export function unresolvedIn({ receipts, outbox }: Ledger): Unresolved[] {
  const tasks = receipts.flatMap((receipt): Unresolved[] => {
    const { id, state, at, chat } = receipt;
    if (state !== 'held' && state !== 'interrupted') return [];
    return [
      { id, state, at, chatId: chatKey(chat), excerpt: summaryOf(receipt), reason: null, canResend: true },
    ];
  });

  // A reply waits for the same reason as whatever is stuck ahead of it.
  const blockages = new Map<string, string>();
  const replies = outbox.flatMap((part): Unresolved[] => {
    const { id, state, at, kind } = part;
    const chatId = chatKey(part.chat);
    if (isUnsent(part) && part.reason !== undefined) blockages.set(chatId, part.reason);
    const reason = part.reason ?? blockages.get(chatId);
    if (reason === undefined || kind === 'notice') return [];
    const shown = state === 'uncertain' || state === 'failed' ? state : 'waiting';
    const excerpt = excerptOf(part.content.text);
    return [{ id, state: shown, at, chatId, excerpt, reason, canResend: canResend(part) }];
  });
  return [...tasks, ...replies];
}

/** A task gets a new id, since the log already tells the fate of its old one. A reply keeps its key. */
export function resend(itemIds: readonly string[], senderId?: string): Change {
  const ids = new Set(itemIds);
  const again = (receipt: Receipt): Receipt => ({
    ...receipt,
    id: crypto.randomUUID(),
    senderId: senderId ?? receipt.senderId,
    state: 'queued',
    sessionId: undefined,
  });
  return (ledger) => ({
    ...ledger,
    receipts: ledger.receipts.map((receipt) =>
      ids.has(receipt.id) && !isOpen(receipt) ? again(receipt) : receipt,
    ),
    outbox: ledger.outbox.map((part) =>
      ids.has(part.id) && canResend(part)
        ? { ...part, state: 'pending', doubtSince: undefined, reason: undefined }
        : part,
    ),
  });
}

export function discard(itemIds: readonly string[]): Change {
  const ids = new Set(itemIds);
  return (ledger) => ({
    ...ledger,
    receipts: ledger.receipts.filter((receipt) => isOpen(receipt) || !ids.has(receipt.id)),
    outbox: ledger.outbox.filter(({ id }) => !ids.has(id)),
  });
}

function canResend(part: Part): boolean {
  return part.kind === 'reply' && !isUnsent(part);
}
