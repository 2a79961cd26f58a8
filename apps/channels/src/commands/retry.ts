/** `/retry` runs a task again, or sends a reply again. It never guesses between two. */
import { NOTICES } from '../delivery/notices.ts';
import { codeOf } from '../ledger/codes.ts';
import type { Change, Ledger, Receipt } from '../ledger/ledger.ts';
import { resend, unresolvedIn } from '../ledger/unresolved.ts';
import { chatKey, isSameChat, type Chat } from '../platforms/chat.ts';
import { settle, settleWithNotice, summaryOf } from '../receipts/receipts.ts';

interface Retriable {
  readonly id: string;
  readonly state: string;
  readonly excerpt: string;
}

export function retry(command: Receipt, written: string): Change {
  const code = written.normalize('NFKC').replace(/\W/g, '').toLowerCase();
  return (ledger) => {
    const items = retriableIn(ledger, command.chat);
    const matches = items.filter((item) => written === '' || codeOf(item) === code);
    const [item] = matches;
    if (item && (matches.length === 1 || written !== '')) {
      return settle(command, resend([item.id], command.senderId))(ledger);
    }
    const lines = items.map((other) => `/retry ${codeOf(other)}: “${other.excerpt}” (${other.state})`);
    return settleWithNotice(
      command,
      items.length === 0 ? NOTICES.nothingToRetry : NOTICES.retries(lines),
    )(ledger);
  };
}

/** The newest first. */
export function retriableIn(ledger: Ledger, chat: Chat): Retriable[] {
  const errored = ledger.receipts
    .filter((receipt) => receipt.state === 'errored' && isSameChat(receipt.chat, chat))
    .map((receipt) => ({ id: receipt.id, at: receipt.at, state: 'failed', excerpt: summaryOf(receipt) }));
  const unresolved = unresolvedIn(ledger).filter(
    ({ chatId, canResend }) => canResend && chatId === chatKey(chat),
  );
  return [...errored, ...unresolved].reverse().sort((left, right) => right.at - left.at);
}
