/** What the stand-in remembers of Discord. */

export const DIRECT = 1;
export const THREAD = 11;

export interface Channel {
  readonly id: string;
  readonly type: number;
  readonly name: string;
  /** The other side of a direct chat. */
  readonly userId?: string;
  readonly parentId?: string;
  /** Oldest first. */
  readonly messages: Message[];
  lastMessageId?: string;
  /** When the bot became a member of this thread. */
  joinedAt?: number;
  isArchived?: boolean;
  isLocked?: boolean;
  /** The bot lacks View Channel. */
  isHidden?: boolean;
}

export interface StoredFile {
  readonly id: string;
  readonly name: string;
  readonly mediaType: string;
  readonly data: Uint8Array;
}

export interface Button {
  readonly label: string;
  readonly custom_id: string;
}

export interface Message {
  readonly id: string;
  readonly channel: Channel;
  readonly authorId: string;
  content: string;
  flags: number;
  /** By row. */
  buttons: readonly (readonly Button[])[];
  readonly files: readonly StoredFile[];
  readonly replyTo?: Message | undefined;
  /** Fields of Discord's message object that go out as they are, such as `poll` or `type`. */
  readonly more?: object | undefined;
}

export interface Interaction {
  readonly id: string;
  readonly token: string;
  readonly at: number;
  isAcknowledged: boolean;
  /** Takes the words that the person is shown. */
  readonly answer: (text: string) => void;
}

const EPOCH = 1_420_070_400_000n;
let newestId = 0n;

/** Holds its time, and is above every id that was made for the present before it. */
export function snowflake(at?: number): string {
  const id = (BigInt(at ?? Date.now()) - EPOCH) << 22n;
  if (at !== undefined) return String(id);
  newestId = id > newestId ? id : newestId + 1n;
  return String(newestId);
}

export function timestampOf(id: string): string {
  return new Date(Number((BigInt(id) >> 22n) + EPOCH)).toISOString();
}
