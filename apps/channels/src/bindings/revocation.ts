/** What ends when a person or a chat loses access. */
import { forgetSession, type SessionEntry } from '../conversations/directory.ts';
import { NOTICES } from '../delivery/notices.ts';
import { queueNotice } from '../delivery/outbox.ts';
import { together, type Change } from '../ledger/ledger.ts';
import { hasLostAccess, type Filters } from '../receiving/access.ts';

/** Nothing tells whose a schedule, a job or a standing instruction is, so a shared conversation ends with any of its people. */
export function isRevoked({ chat, senderIds }: SessionEntry, filters: Filters): boolean {
  return senderIds.some((senderId) => hasLostAccess({ chat, senderId }, filters));
}

/** Forgets the `ended` conversations, and every task and message of those without access. Only the others are told. */
export function revocationOf(ended: readonly SessionEntry[], filters: Filters): Change {
  const endings = ended.flatMap(({ sessionId, chat, senderIds }) => {
    const senderId = senderIds.find((id) => !hasLostAccess({ chat, senderId: id }, filters));
    const notices = senderId === undefined ? [] : [queueNotice({ chat, senderId }, NOTICES.revoked)];
    return [forgetSession(sessionId), ...notices];
  });
  const dropItems: Change = (ledger) => {
    const receipts = ledger.receipts.filter((receipt) => !hasLostAccess(receipt, filters));
    const outbox = ledger.outbox.filter((part) => !hasLostAccess(part, filters));
    const isSame = receipts.length === ledger.receipts.length && outbox.length === ledger.outbox.length;
    return isSame ? ledger : { ...ledger, receipts, outbox };
  };
  return together(dropItems, ...endings);
}
