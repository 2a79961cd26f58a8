/** The results of turns that nobody prompted. They have no receipt, so each session keeps the last one reported. */
import { amendSession, founderOf } from '../conversations/directory.ts';
import { NOTICES } from '../delivery/notices.ts';
import { queueNotice, queueReply } from '../delivery/outbox.ts';
import { together, type Change, type Ledger } from '../ledger/ledger.ts';
import { isBackedUp, isFull } from '../ledger/limits.ts';
import { plain } from '../rendering/rich-text.ts';
import type { Turn } from './fates.ts';
import { answersOf, remarkOnUnprompted, type LayOut } from './replies.ts';

type Session = Ledger['sessions'][number];

/** The session's entry, unless it has been forgotten or has reported this turn. */
export function sessionOwing(ledger: Ledger, sessionId: string, turn: Turn): Session | undefined {
  return ledger.sessions.find(
    (entry) => entry.sessionId === sessionId && turn.number > (entry.reportedTurn ?? 0),
  );
}

/** A result is dropped for good if its chat `isWelcome` no longer. It stays in the session's log. */
export async function reportOf(
  sessionId: string,
  turn: Turn,
  isWelcome: boolean,
  layOut: LayOut,
): Promise<Change> {
  const answers = isWelcome ? await answersOf(turn, layOut) : [];
  const delivery = (ledger: Ledger, session: Session): Change => {
    const to = founderOf(session);
    if (isFull(ledger) || isBackedUp(ledger, to.chat)) return queueNotice(to, NOTICES.backgroundDropped);
    const remark = remarkOnUnprompted(turn);
    return queueReply(`${sessionId}:${turn.number}`, to, remark ? [...answers, plain(remark)] : answers);
  };
  return (ledger) => {
    const session = sessionOwing(ledger, sessionId, turn);
    if (session === undefined) return ledger;
    const reported = amendSession(sessionId, { reportedTurn: turn.number });
    return together(reported, ...(isWelcome ? [delivery(ledger, session)] : []))(ledger);
  };
}
