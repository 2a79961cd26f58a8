/** Which session each chat continues. Going back to an earlier scope finds its sessions again. */
import type { Change, Ledger } from '../ledger/ledger.ts';
import { isSameChat, type Chat } from '../platforms/chat.ts';
import type { Addressee } from '../receiving/access.ts';

/** Past this, the chat that has been quiet longest starts afresh. Its history stays in the host. */
export const MAX_SESSIONS = 500;

export type SessionEntry = Ledger['sessions'][number];

export function sessionOf(ledger: Ledger, scopeKey: string, chat: Chat): SessionEntry | undefined {
  return ledger.sessions.find((entry) => entry.scopeKey === scopeKey && isSameChat(entry.chat, chat));
}

export function addSession(entry: SessionEntry): Change {
  return (ledger) => ({ ...ledger, sessions: [...ledger.sessions, entry].slice(-MAX_SESSIONS) });
}

/** It also becomes the one used last. */
export function amendSession(sessionId: string, fields: Partial<SessionEntry>): Change {
  return (ledger) => {
    const entry = ledger.sessions.find((candidate) => candidate.sessionId === sessionId);
    return entry ? addSession({ ...entry, ...fields })(forgetSession(sessionId)(ledger)) : ledger;
  };
}

export function addSender(sessionId: string, senderId: string): Change {
  return (ledger) => {
    const earlier = ledger.sessions.find((entry) => entry.sessionId === sessionId)?.senderIds ?? [];
    return amendSession(sessionId, { senderIds: [...new Set([...earlier, senderId])] })(ledger);
  };
}

/** What nobody asked for is sent to whoever began the conversation. */
export function founderOf({ chat, senderIds: [senderId] }: SessionEntry): Addressee {
  return { chat, senderId };
}

export function forgetSession(sessionId: string | undefined): Change {
  return (ledger) => ({
    ...ledger,
    sessions: ledger.sessions.filter((entry) => entry.sessionId !== sessionId),
  });
}
