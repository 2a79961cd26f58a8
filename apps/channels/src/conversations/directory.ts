/** Which session each chat continues. Going back to an earlier scope finds its sessions again. */
import type { Change, Ledger } from '../ledger/ledger.ts';
import { chatKey, type Chat } from '../platforms/platform.ts';

/** Past this, the chat that has been quiet longest starts afresh. Its history stays in the host. */
export const MAX_SESSIONS = 500;

type Entry = Ledger['sessions'][number];

export function sessionOf(ledger: Ledger, scopeKey: string, chat: Chat): string | undefined {
  return ledger.sessions.find(isFor(scopeKey, chat))?.sessionId;
}

export function rememberSession(entry: Entry): Change {
  return (ledger) => {
    const others = forgetSession(entry.scopeKey, entry.chat)(ledger).sessions;
    return { ...ledger, sessions: [...others, entry].slice(-MAX_SESSIONS) };
  };
}

export function forgetSession(scopeKey: string, chat: Chat): Change {
  const matches = isFor(scopeKey, chat);
  return (ledger) => ({ ...ledger, sessions: ledger.sessions.filter((entry) => !matches(entry)) });
}

function isFor(scopeKey: string, chat: Chat): (entry: Entry) => boolean {
  return (entry) => entry.scopeKey === scopeKey && chatKey(entry.chat) === chatKey(chat);
}
