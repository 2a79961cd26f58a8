/** The life of one task: recorded, admitted, and then gone, held or interrupted. */
import { NOTICES } from '../delivery/notices.ts';
import { queueNotice } from '../delivery/outbox.ts';
import { together, type Change, type Receipt } from '../ledger/ledger.ts';

/** A platform offers again only its last unconfirmed batch, which on Telegram has at most 100 messages. */
const MAX_SEEN = 300;

export function isOpen({ state }: Receipt): boolean {
  return state === 'recorded' || state === 'admitted';
}

/** From here on, the message is ignored when the platform offers it again. */
export function markSeen(key: string): Change {
  return (ledger) =>
    ledger.seen.includes(key) ? ledger : { ...ledger, seen: [...ledger.seen, key].slice(-MAX_SEEN) };
}

/** It takes the place of an earlier attempt at the same message, which never reached the agent. */
export function record(receipt: Receipt): Change {
  return (ledger) => ({
    ...ledger,
    receipts: [...ledger.receipts.filter(({ key }) => key !== receipt.key), receipt],
  });
}

/** The session's log has the message on disk. */
export function admit(receipt: Receipt): Change {
  return whileOpen(receipt, put(receipt, 'admitted'));
}

/** Ends the receipt, and makes `followUp` in the same write. */
export function settle(receipt: Receipt, ...followUp: readonly Change[]): Change {
  return whileOpen(receipt, put(receipt), ...followUp);
}

/** Keeps the receipt for the page, and tells the chat. */
export function setAside(
  receipt: Receipt,
  state: 'held' | 'interrupted',
  ...first: readonly Change[]
): Change {
  const notice = queueNotice(receipt.chat, NOTICES[state](receipt.excerpt));
  return whileOpen(receipt, put(receipt, state), ...first, notice);
}

/** A receipt ends once, whichever of a turn's end, a command and recovery gets there first. */
function whileOpen({ id, key }: Receipt, ...changes: readonly Change[]): Change {
  return (ledger) =>
    ledger.receipts.some((receipt) => receipt.id === id && isOpen(receipt))
      ? together(markSeen(key), ...changes)(ledger)
      : ledger;
}

function put({ id }: Receipt, state?: Receipt['state']): Change {
  return (ledger) => ({
    ...ledger,
    receipts: ledger.receipts.flatMap((receipt) => {
      if (receipt.id !== id) return receipt;
      return state === undefined ? [] : { ...receipt, state };
    }),
  });
}
