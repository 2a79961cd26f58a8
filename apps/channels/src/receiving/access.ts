/** Which chats a binding serves. */
import { chatKey, type Chat } from '../platforms/chat.ts';

/** A chat's id stands for all its threads. */
export function isListed(chat: Chat, destinations: readonly string[]): boolean {
  return destinations.includes(chat.id) || destinations.includes(chatKey(chat));
}

/** With no list, any chat in which an owner writes. */
export function isDestination(chat: Chat, destinations: readonly string[]): boolean {
  return destinations.length === 0 || isListed(chat, destinations);
}
