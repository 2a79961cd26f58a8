/** Chats in Telegram's terms and in the core's. */
import type { MaybeInaccessibleMessage } from 'grammy/types';
import { GrammyError } from 'grammy/web';
import type { Chat } from '../chat.ts';

export interface Place {
  readonly chat_id: number;
  readonly message_thread_id?: number;
  readonly direct_messages_topic_id?: number;
}

/** A channel's direct messages are one chat with a topic for each person, which a send names in a field of its own. */
const DIRECT_TOPIC = 'dm';

export function isChannelInbox({ thread }: Chat): boolean {
  return thread?.startsWith(DIRECT_TOPIC) === true;
}

export function placeOf({ id, thread }: Chat): Place {
  if (thread === undefined) return { chat_id: Number(id) };
  return isChannelInbox({ id, thread })
    ? { chat_id: Number(id), direct_messages_topic_id: Number(thread.slice(DIRECT_TOPIC.length)) }
    : { chat_id: Number(id), message_thread_id: Number(thread) };
}

export function chatOf(message: MaybeInaccessibleMessage): Chat {
  const direct = message.direct_messages_topic;
  if (direct) return { id: String(message.chat.id), thread: `${DIRECT_TOPIC}${direct.topic_id}` };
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
