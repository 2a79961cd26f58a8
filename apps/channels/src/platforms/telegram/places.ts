/** Chats in Telegram's terms and in the core's. */
import type { MaybeInaccessibleMessage } from 'grammy/types';
import { GrammyError } from 'grammy/web';
import type { Chat } from '../chat.ts';

export interface Place {
  readonly chat_id: number;
  readonly message_thread_id?: number;
}

export function placeOf({ id, thread }: Chat): Place {
  return { chat_id: Number(id), ...(thread !== undefined && { message_thread_id: Number(thread) }) };
}

export function chatOf(message: MaybeInaccessibleMessage): Chat {
  // Outside a forum, `message_thread_id` names a chain of replies, which cannot be written to.
  const thread = message.is_topic_message ? message.message_thread_id?.toString() : undefined;
  return { id: String(message.chat.id), thread };
}

/** A private chat has the id of its person, and every other chat a negative one. */
export function isPrivate({ id }: Chat): boolean {
  return !id.startsWith('-');
}

/**
 * A group gets a new id when it becomes a supergroup, and new messages follow it there.
 * Edits and deletions must not, because the same message id names another message in the new chat.
 */
export async function followingUpgrade<Result>(
  chat: Chat,
  send: (place: Place) => Promise<Result>,
): Promise<Result> {
  try {
    return await send(placeOf(chat));
  } catch (error) {
    const supergroup = error instanceof GrammyError ? error.parameters.migrate_to_chat_id : undefined;
    if (supergroup === undefined) throw error;
    return send({ chat_id: supergroup });
  }
}
