/** Which people and chats a binding serves. */
import type { Channel } from '../bindings/channel.ts';
import { chatKey, type Chat } from '../platforms/chat.ts';

/** A chat's id stands for all its threads. */
export function isListed(chat: Chat, destinations: readonly string[]): boolean {
  return destinations.includes(chat.id) || destinations.includes(chatKey(chat));
}

/** With no list, any chat in which an owner writes. */
export function isDestination(chat: Chat, destinations: readonly string[]): boolean {
  return destinations.length === 0 || isListed(chat, destinations);
}

/** By the filters as they are now, which may have changed since the message came. */
export function hasAccess(
  { senderId, chat }: { readonly senderId: string; readonly chat: Chat },
  { owners, destinations }: Channel,
): boolean {
  return owners().includes(senderId) && isDestination(chat, destinations());
}

/** While the settings are not valid nobody has access, but nobody has lost it either. */
export function hasLostAccess(...who: Parameters<typeof hasAccess>): boolean {
  try {
    return !hasAccess(...who);
  } catch {
    return false;
  }
}
