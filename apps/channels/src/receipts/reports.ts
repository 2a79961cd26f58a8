/** The results of turns that nobody prompted. They have no receipt, so each session keeps the last one reported. */
import { amendSession } from '../conversations/directory.ts';
import { NOTICES } from '../delivery/notices.ts';
import { queueNotice, queueReply } from '../delivery/outbox.ts';
import { together, type Change, type Ledger } from '../ledger/ledger.ts';
import { isBackedUp, isFull } from '../ledger/limits.ts';
import { plain } from '../rendering/rich-text.ts';
import type { Turn } from './fates.ts';
import { answersOf, remarkOnUnprompted, type LayOut } from './replies.ts';

type Session = Ledger['sessions'][number];

/** A result is dropped for good if its chat `isWelcome` no longer. It stays in the session's log. */
export function reportOf(sessionId: string, turn: Turn, isWelcome: boolean, layOut: LayOut): Change {
  const delivery = (ledger: Ledger, { chat }: Session): Change => {
    if (isFull(ledger) || isBackedUp(ledger, chat)) return queueNotice(chat, NOTICES.backgroundDropped);
    const remark = remarkOnUnprompted(turn);
    const contents = [...answersOf(turn, layOut), ...(remark ? [plain(remark)] : [])];
    return queueReply(`${sessionId}:${turn.number}`, chat, contents);
  };
  return (ledger) => {
    const session = ledger.sessions.find((entry) => entry.sessionId === sessionId);
    if (session === undefined || turn.number <= (session.reportedTurn ?? 0)) return ledger;
    const reported = amendSession(sessionId, { reportedTurn: turn.number });
    return together(reported, ...(isWelcome ? [delivery(ledger, session)] : []))(ledger);
  };
}
