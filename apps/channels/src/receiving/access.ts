/** Which people and chats a binding serves. */
import { checkBinding } from '../bindings/checks.ts';
import type { Binding } from '../contract.ts';
import { chatKey, type Chat } from '../platforms/chat.ts';
import type { Platform } from '../platforms/platform.ts';

/** As they are now. Both throw while the stored settings are not valid, since a mistyped owner is not a removed one. */
export interface Filters {
  readonly owners: () => readonly string[];
  readonly destinations: () => readonly string[];
}

/** A person in a chat. A message for nobody in particular needs only its chat to be served. */
export interface Addressee {
  readonly chat: Chat;
  readonly senderId?: string | undefined;
}

export function filtersOf(platform: Platform, read: () => Binding): Filters {
  const checked = (): Binding => {
    const binding = read();
    checkBinding(binding, platform);
    return binding;
  };
  return {
    owners: () => checked().owners.flatMap((owner) => platform.userIdOf(owner) ?? []),
    destinations: () => checked().destinations,
  };
}

/** A chat's id stands for all its threads. */
export function isListed(chat: Chat, destinations: readonly string[]): boolean {
  return destinations.includes(chat.id) || destinations.includes(chatKey(chat));
}

/** With no list, any chat in which an owner writes. */
export function isDestination(chat: Chat, destinations: readonly string[]): boolean {
  return destinations.length === 0 || isListed(chat, destinations);
}

/** By the filters as they are now, which may have changed since the message came. */
export function hasAccess({ senderId, chat }: Addressee, { owners, destinations }: Filters): boolean {
  return (senderId === undefined || owners().includes(senderId)) && isDestination(chat, destinations());
}

/** While the settings are not valid nobody has access, but nobody has lost it either. */
export function hasLostAccess(...who: Parameters<typeof hasAccess>): boolean {
  try {
    return !hasAccess(...who);
  } catch {
    return false;
  }
}
