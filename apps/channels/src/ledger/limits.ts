/** Unresolved items are never pruned, so these are what bound a ledger. */
import { isSameChat, type Chat } from '../platforms/chat.ts';
import type { Ledger } from './ledger.ts';

const MAX_UNFINISHED = 500;
export const MAX_WAITING_IN_CHAT = 100;
export const MAX_TASK_LENGTH = 50_000;

export function isFull({ receipts, outbox }: Ledger): boolean {
  return receipts.length + outbox.length >= MAX_UNFINISHED;
}

/** A schedule whose chat cannot be reached must not fill the ledger that all chats share. */
export function isBackedUp({ outbox }: Ledger, chat: Chat): boolean {
  return outbox.filter((part) => isSameChat(part.chat, chat)).length >= MAX_WAITING_IN_CHAT;
}
