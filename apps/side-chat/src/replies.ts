/** What the operations of the contract give back. A chat's own view is in `transcript/view.ts`. */
import type { History, Mode, ModelChoice, Update } from './transcript/view.ts';

/** A chat that is working or waits for the user. An idle chat has no badge. */
export interface Badge {
  readonly chatId: string;
  readonly mainId: string;
  readonly status: 'running' | 'needs-user';
}

export interface Frame {
  /** The watched chats that have changed since their cursors. */
  readonly updates: readonly { readonly chatId: string; readonly update: Update }[];
  /** Watched chats that cannot be opened. Leave them out of the next request until the user tries again. */
  readonly failures: readonly { readonly chatId: string; readonly code: string; readonly message: string }[];
  /** Of every chat of every session, watched or not. Left out while it is as `badgesSeen` says. */
  readonly badges?: { readonly stamp: string; readonly chats: readonly Badge[] };
}

export interface ChatSummary {
  readonly chatId: string;
  readonly title: string;
  readonly mainId: string;
  /** `null` while main has none. */
  readonly mainTitle: string | null;
  readonly askedAt: number;
  readonly status: Badge['status'] | 'idle';
}

/** What a first question would start with, unless it says otherwise. */
export interface Preview {
  /** What main uses now. On another model, nothing of the history is cached. */
  readonly model: ModelChoice;
  readonly mode: Mode;
  readonly history: History;
  /** About how many tokens the first request would hold, with the system prompt and tools. `null` is unknown. */
  readonly tokens: Readonly<Record<History, number | null>>;
  /** How many of main's turns `recent` takes at most. */
  readonly recentTurns: number;
}

export interface ModelOption {
  readonly provider: string;
  readonly providerName: string;
  readonly model: string;
  readonly name: string;
  /** Empty if the model has no such choice. */
  readonly efforts: readonly { readonly id: string; readonly name: string }[];
  readonly defaultEffort: string | null;
}

export interface ModelList {
  readonly models: readonly ModelOption[];
  /** Providers whose models could not be listed. */
  readonly failures: readonly { readonly providerName: string; readonly message: string }[];
}

export interface Completion {
  readonly kind: 'file' | 'folder' | 'session' | 'skill' | 'command';
  readonly label: string;
  /** May be empty. A command's is in English; its label is one of `CHAT_COMMANDS`, for the page to translate. */
  readonly detail: string;
  /** Replaces the trigger and the query. It ends in a space, except for a folder, which can be completed further. */
  readonly insert: string;
}

/** For refusing a file before it is read. `send` checks all of it again. */
export interface Limits {
  readonly maxAttachments: number;
  /** Of all the attachments of one message. */
  readonly maxTotalBytes: number;
  /** A file of any other type is taken as text. Empty on a host that stores no images. */
  readonly imageTypes: readonly string[];
  readonly maxImageBytes: number;
  readonly maxTextFileBytes: number;
  /** Of the text and the quote together, in UTF-16 units. */
  readonly maxQuestionLength: number;
}

/** For a `data:` URL. */
export interface Image {
  readonly mediaType: string;
  readonly base64: string;
}
