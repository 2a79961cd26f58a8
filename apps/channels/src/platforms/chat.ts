/** Where a conversation takes place. Each thread of a chat is a conversation of its own. */

export interface Chat {
  /** For a thread, the chat or channel that it belongs to. */
  readonly id: string;
  readonly thread?: string | undefined;
}

export function chatKey({ id, thread }: Chat): string {
  return thread === undefined ? id : `${id}/${thread}`;
}

export function isSameChat(left: Chat, right: Chat): boolean {
  return left.id === right.id && left.thread === right.thread;
}
