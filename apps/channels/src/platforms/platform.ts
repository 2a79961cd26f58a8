/** All that the core needs from a chat platform. An adapter translates, and keeps nothing durable. */
import type { Secret } from '@dsh-tack/credentials';
import type { HttpClient } from '@dsh-tack/http';
import type { Binding } from '../contract.ts';
import type { RichText } from '../rendering/rich-text.ts';

export interface Account {
  /** Unique across platforms, and the same for every token of one bot. */
  readonly id: string;
  readonly name: string;
}

/** Each thread of a chat is a conversation of its own. */
export interface Chat {
  readonly id: string;
  readonly thread?: string | undefined;
}

/** Something that a person wrote to the bot. Bots' messages and the platform's own never get this far. */
export interface Inbound {
  /** The same each time the platform offers this message, and unique within the account. */
  readonly key: string;
  readonly chat: Chat;
  readonly senderId: string;
  readonly sentAt: number;
  /** A command is written `/name`, whatever the platform adds to it. */
  readonly text: string;
  readonly hasAttachment: boolean;
}

export type SendResult =
  | { readonly outcome: 'sent' }
  /** The platform certainly does not have it, and may take it later. */
  | { readonly outcome: 'unsent'; readonly retryAfterMs: number }
  | { readonly outcome: 'failed' | 'uncertain'; readonly reason: string };

export interface Connection {
  readonly account: Account;
  /**
   * The next messages, or none after a while; the first call does not wait. It fails with a `BindingError`.
   * Calling it again confirms the last batch. Until then, the platform offers that batch to every new connection.
   */
  receive(signal: AbortSignal): Promise<Inbound[]>;
  /** An answer in Markdown, as messages that each fit the platform. */
  readonly layOut: (markdown: string) => RichText[];
  send(chat: Chat, content: RichText, signal: AbortSignal): Promise<SendResult>;
  showTyping(chat: Chat, signal: AbortSignal): Promise<void>;
  readonly typingRefreshMs: number;
}

export interface Access {
  readonly binding: Binding;
  readonly http: HttpClient;
  /** Ask for each request, so that a rotated token is used at once. */
  readonly token: () => Promise<Secret>;
}

export interface Platform {
  isUserId(text: string): boolean;
  connect(access: Access, signal: AbortSignal): Promise<Connection>;
}

export function chatKey({ id, thread }: Chat): string {
  return thread === undefined ? id : `${id}/${thread}`;
}
