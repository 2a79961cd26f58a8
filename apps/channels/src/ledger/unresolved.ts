/** What the page shows of a binding's ledgers. An unresolved item stays until someone dismisses it there. */
import type { BindingStatus, Health, Unresolved } from '../contract.ts';
import { excerptOf } from '../delivery/notices.ts';
import { isUnsent } from '../delivery/outbox.ts';
import { isOpen } from '../receipts/receipts.ts';
import type { Change, Ledger } from './ledger.ts';

/** The first ledger is that of the present bot. */
export function summaryOf(ledgers: readonly Ledger[]): Omit<BindingStatus, 'id' | keyof Health> {
  const receipts = ledgers.flatMap((ledger) => ledger.receipts);
  const parts = ledgers.flatMap((ledger) => ledger.outbox);
  const unresolved = [
    ...receipts.flatMap(({ id, state, at, excerpt }): Unresolved[] =>
      state === 'held' || state === 'interrupted' ? [{ id, state, at, excerpt, reason: null }] : [],
    ),
    ...parts.flatMap(({ id, state, at, content, reason = null }): Unresolved[] =>
      state === 'uncertain' || state === 'failed'
        ? [{ id, state, at, excerpt: excerptOf(content.text), reason }]
        : [],
    ),
  ];
  return {
    botName: ledgers[0]?.botName ?? null,
    working: receipts.filter(isOpen).length,
    waitingToSend: parts.filter(isUnsent).length,
    unresolved: unresolved.sort((left, right) => right.at - left.at),
  };
}

export function dismiss(itemIds: readonly string[]): Change {
  const ids = new Set(itemIds);
  return (ledger) => ({
    ...ledger,
    receipts: ledger.receipts.filter((receipt) => isOpen(receipt) || !ids.has(receipt.id)),
    outbox: ledger.outbox.filter((part) => isUnsent(part) || !ids.has(part.id)),
  });
}
