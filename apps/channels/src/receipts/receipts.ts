/** The life of one message: queued, recorded, admitted, and then gone, or set aside for a person to decide. */
import { excerptOf, NOTICES } from '../delivery/notices.ts';
import { queueNotice } from '../delivery/outbox.ts';
import { codeOf } from '../ledger/codes.ts';
import { together, type Change, type Receipt } from '../ledger/ledger.ts';
import { isSameChat } from '../platforms/chat.ts';

export function isOpen({ state }: Receipt): boolean {
  return state === 'queued' || state === 'recorded' || state === 'admitted';
}

/** Enough of a task to recognise it. */
export function summaryOf({ content: { text, quote, attachments } }: Receipt): string {
  return excerptOf(text) || excerptOf(quote ?? attachments.map(({ name, kind }) => name ?? kind).join(', '));
}

export function enqueue(receipt: Receipt): Change {
  return (ledger) => ({ ...ledger, receipts: [...ledger.receipts, receipt] });
}

/** Names the session whose log will tell what became of the task. A new task ends the offer to retry a failed one. */
export function record(receipt: Receipt, sessionId: string): Change {
  const isOutdated = ({ state, chat }: Receipt): boolean =>
    state === 'errored' && isSameChat(chat, receipt.chat);
  return together(amend(receipt, { state: 'recorded', sessionId }), (ledger) => ({
    ...ledger,
    receipts: ledger.receipts.filter((other) => !isOutdated(other)),
  }));
}

/** The session's log has the message on disk. */
export function admit(receipt: Receipt): Change {
  return amend(receipt, { state: 'admitted' });
}

export function amend(receipt: Receipt, fields: Partial<Receipt>): Change {
  return whileOpen(receipt, (ledger) => ({
    ...ledger,
    receipts: ledger.receipts.map((other) => (other.id === receipt.id ? { ...other, ...fields } : other)),
  }));
}

/** Ends the receipt, and makes `followUp` in the same write. */
export function settle(receipt: Receipt, ...followUp: readonly Change[]): Change {
  const remove: Change = (ledger) => ({
    ...ledger,
    receipts: ledger.receipts.filter(({ id }) => id !== receipt.id),
  });
  return whileOpen(receipt, remove, ...followUp);
}

export function settleWithNotice(receipt: Receipt, notice: string): Change {
  return settle(receipt, queueNotice(receipt, notice));
}

/** Keeps the task for a person to run again, and tells the chat. */
export function setAside(
  receipt: Receipt,
  state: 'held' | 'interrupted',
  ...first: readonly Change[]
): Change {
  const notice = queueNotice(receipt, NOTICES[state](summaryOf(receipt), codeOf(receipt)));
  return whileOpen(receipt, ...first, notice, amend(receipt, { state }));
}

/** A receipt ends once, whichever of a turn's end, a command and recovery gets there first. */
export function whileOpen({ id }: Receipt, ...changes: readonly Change[]): Change {
  return (ledger) =>
    ledger.receipts.some((receipt) => receipt.id === id && isOpen(receipt))
      ? together(...changes)(ledger)
      : ledger;
}
