/** Some platforms take a send only with a key from the chat's newest message. */
import { MAX_SESSIONS } from '../conversations/directory.ts';
import type { Change, Ledger } from '../ledger/ledger.ts';
import { isSameChat, type Chat } from '../platforms/chat.ts';
import type { Recipient } from '../platforms/outgoing.ts';

export function recipientOf(ledger: Ledger, chat: Chat): Recipient {
  return { ...chat, replyKey: ledger.replyKeys.find((entry) => isSameChat(entry.chat, chat))?.replyKey };
}

export function rememberReplyKey(chat: Chat, replyKey: string): Change {
  return (ledger) => {
    const others = ledger.replyKeys.filter((entry) => !isSameChat(entry.chat, chat));
    return { ...ledger, replyKeys: [...others, { chat, replyKey }].slice(-MAX_SESSIONS) };
  };
}
