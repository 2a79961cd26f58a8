/** What goes to a platform, in the core's terms. */
import type { RichText } from '../rendering/rich-text.ts';
import type { Chat } from './chat.ts';

export interface Recipient extends Chat {
  /** That of the chat's newest message. */
  readonly replyKey?: string | undefined;
}

export interface Button {
  readonly label: string;
  /** Comes back in a tap. At most 64 bytes. */
  readonly data: string;
}

export interface Outgoing {
  /** The same for every attempt at one message, across restarts. It can have any length. */
  readonly key: string;
  readonly content: RichText;
  readonly buttons?: readonly Button[];
}

export interface OutgoingFile {
  readonly key: string;
  readonly kind: 'image' | 'file' | 'audio';
  readonly name: string;
  readonly mediaType: string;
  readonly data: Uint8Array;
}

/** Each `reason` is the platform's own words, without secrets. */
export type SendResult =
  | { readonly outcome: 'sent'; readonly messageId?: string | undefined }
  /** The platform certainly does not have it, and may take it later. */
  | { readonly outcome: 'unsent'; readonly reason: string; readonly retryAfterMs: number }
  /** `parked`: refused until the chat next writes. `failed`: refused for good. `uncertain`: it may have arrived. */
  | { readonly outcome: 'parked' | 'failed' | 'uncertain'; readonly reason: string };
