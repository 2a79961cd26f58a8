/** What comes from a platform, in the core's terms. */
import type { Chat } from './chat.ts';

/** Plain data, because it is stored until its task has ended. */
export interface Attachment {
  /** `image` is what the platform shows as a picture. Either kind is judged again by its bytes. */
  readonly kind: 'image' | 'file';
  /** What the adapter needs to download it. Never the bot's token. */
  readonly ref: string;
  readonly name?: string | undefined;
  readonly size?: number | undefined;
}

/** Everything that the sender meant, and nothing that the platform made up. */
export interface Content {
  /** With captions, transcripts and the addresses behind links. A command is `/name`, whatever the platform adds. */
  readonly text: string;
  /** The words that this message replies to or forwards. They are context, and never a command. */
  readonly quote?: string | undefined;
  readonly attachments: readonly Attachment[];
  /** Names a part that no agent can use, such as "a sticker". The whole task is then declined. */
  readonly unusable?: string | undefined;
}

/** Something that a person wrote. Bots' messages, our own and the platform's never get this far. */
export interface Inbound extends Content {
  /** The same each time the platform offers this message, and unique within the account. */
  readonly key: string;
  readonly chat: Chat;
  readonly senderId: string;
  readonly sentAt: number;
  /** False for talk in a group that is not aimed at the bot. */
  readonly isAddressed: boolean;
  /** Shared by messages that were sent as one. */
  readonly album?: string | undefined;
  /** What the platform wants back with each later send to this chat. */
  readonly replyKey?: string | undefined;
}

/** A press of one of our buttons. */
export interface Tap {
  readonly chat: Chat;
  readonly senderId: string;
  readonly data: string;
  /** Call it once, at once. The words are shown to the person who tapped. */
  acknowledge(text: string, signal: AbortSignal): Promise<void>;
}

/** An adapter's place in the platform's history. The core stores it and does not read it. */
export type Cursor = Readonly<Record<string, string>>;

export interface Position {
  /** Empty on an account's first run. */
  readonly cursor: Cursor;
  /** Messages sent before this are skipped, so they need not be fetched. */
  readonly since: number;
}

export interface Batch {
  /** At most 100, the oldest first. */
  readonly messages: readonly Inbound[];
  readonly taps?: readonly Tap[];
  /** Replaces the stored cursor, once the messages are safe. */
  readonly cursor?: Cursor | undefined;
  /** Why some messages from before this batch may never come. */
  readonly gap?: string | undefined;
}
