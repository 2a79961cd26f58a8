/** All that the core needs from a chat platform. An adapter translates, and keeps nothing durable. */
import type { Secret } from '@dsh-tack/credentials';
import type { HttpClient } from '@dsh-tack/http';
import type { Binding } from '../contract.ts';
import type { RichText } from '../rendering/rich-text.ts';
import type { Attachment, Batch, Position, Cursor } from './incoming.ts';
import type { Outgoing, OutgoingFile, Recipient, SendResult } from './outgoing.ts';

export interface Account {
  /** The platform's own id, which is the same for every token of one bot. */
  readonly id: string;
  readonly name: string;
  /** An address that opens a chat with the bot. Where the platform can, it sends `pairingCode` too. */
  readonly link?: (pairingCode: string) => string;
}

/** A passing copy of an answer that is still being written. */
export interface Previews {
  /** Whether previews in this chat vanish by themselves, so that one that is sent twice leaves nothing behind. */
  areDrafts?(to: Recipient): boolean;
  /** Takes what it gave last time. Gives the id of a message that will need removing, if it made one. */
  show(to: Recipient, content: RichText, shown: Shown, signal: AbortSignal): Promise<string | undefined>;
  /** Resolves as well if the message is gone already. */
  remove(to: Recipient, messageId: string, signal: AbortSignal): Promise<void>;
}

interface Shown {
  /** The same for every state of one preview. */
  readonly draftId: number;
  readonly messageId: string | undefined;
}

export interface Buttons {
  /** The most that one message can have. */
  readonly limit: number;
  /** Gives a message new text and takes its buttons away. */
  retire(to: Recipient, messageId: string, content: RichText, signal: AbortSignal): Promise<void>;
}

/** Both give messages that each fit the platform. */
export interface Typesetter {
  /** For an answer in Markdown. */
  readonly layOut: (markdown: string) => Promise<RichText[]>;
  /** For text whose styles are settled. Nothing in it may be read as a mark. */
  readonly fit: (content: RichText) => Promise<RichText[]>;
}

/** Calls fail with a `BindingError`, or with the reason of their signal. A send gives a result instead. */
export interface Connection extends Typesetter {
  readonly account: Account;
  /**
   * What has come in since `position`, or nothing after a while; the first call does not wait.
   * Calling it again confirms the last batch. It may be called again after a failure or an abort.
   */
  receive(position: Position, signal: AbortSignal): Promise<Batch>;
  /** Stops reading, with an `HttpFailure` of kind `too-large` or any other error, once past `maxBytes`. */
  download(attachment: Attachment, maxBytes: number, signal: AbortSignal): Promise<Uint8Array>;

  /** Makes one attempt with one result of `layOut` or `fit`, or with a short plain text. */
  send(to: Recipient, message: Outgoing, signal: AbortSignal): Promise<SendResult>;
  /** For how long a repeated key shows nothing twice. Zero where the platform has no keys. */
  readonly resendWindowMs: number;
  sendFile(to: Recipient, file: OutgoingFile, signal: AbortSignal): Promise<SendResult>;
  readonly maxFileBytes: number;

  showTyping(to: Recipient, signal: AbortSignal): Promise<void>;
  /** Only where the indicator does not end by itself. */
  hideTyping?(to: Recipient, signal: AbortSignal): Promise<void>;
  readonly typingRefreshMs: number;
  readonly previews?: Previews;
  readonly buttons?: Buttons;

  /** Leaves no socket or timer behind. */
  close?(): Promise<void>;
}

export interface Access {
  readonly binding: Binding;
  readonly http: HttpClient;
  /** Ask for each request, so that a rotated token is used at once. */
  readonly token: () => Promise<Secret>;
  readonly owners: () => readonly string[];
}

export interface Platform {
  /** An owner's id as it stands in `Inbound.senderId`, or nothing if the text cannot be one. */
  userIdOf(written: string): string | undefined;
  /** The `startCursor` setting as a cursor, or nothing if the text cannot be one. */
  cursorOf(written: string): Cursor | undefined;
  /** Only finds out whose token it is. Nothing is listened to or used up before the first `receive`. */
  connect(access: Access, signal: AbortSignal): Promise<Connection>;
}
