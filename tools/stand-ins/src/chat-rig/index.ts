/** One shape for the four chat stand-ins, so that one test can be run on each. */

export interface RigWriting {
  readonly text: string;
  /** Chat 0, the default, is the owner's direct chat. Each other number is a chat of its own, written by one of `owners`. */
  readonly chat?: number;
  readonly fromStranger?: boolean;
  readonly attachments?: readonly RigFile[];
}

export interface RigFile {
  readonly kind: 'image' | 'file';
  readonly name: string;
  readonly data: Uint8Array;
}

/** A message from the bot, as the chat shows it now. */
export interface RigMessage {
  readonly chat: number;
  /** As the platform got it. */
  readonly text: string;
  readonly buttons: readonly string[];
  readonly file?: { readonly name: string; readonly data: Uint8Array };
}

/** `then-` faults carry the send out and lose its answer. The others leave the chat as it was. */
export type SendFault = 'hang' | 'then-hang' | 'then-cut' | 'rate-limit' | 'server-error';

export interface ChatRig {
  /** The keys of a binding that reach this stand-in: `platform`, `owners` for chats 0 to 49, and addresses. */
  readonly binding: Readonly<Record<string, unknown>>;
  /** The value of the binding's credential. */
  readonly token: string;
  write(writing: RigWriting): void;
  /** Oldest first, without those that were deleted. */
  shown(): readonly RigMessage[];
  /** Where the platform has buttons. Presses the newest one with this label, even if it has been taken away. Gives the bot's answer. */
  tap?(label: string, chat?: number): Promise<string>;
  /** Asked before each request that would put a message in a chat, which waits for the answer. `text` is empty for a file. */
  onSend: (text: string) => SendFault | undefined | Promise<SendFault | undefined>;
  /** Resolves when the bot next puts a message in a chat. */
  nextShown(): Promise<RigMessage>;
  /** Drops every connection and refuses new ones. What people write meanwhile is kept as the platform would keep it. */
  goDown(): Promise<void>;
  comeBack(): Promise<void>;
  /** What the bot did that the platform's rules or schema do not allow. */
  readonly violations: readonly string[];
  close(): Promise<void>;
}

/** `dataFolder` holds the platforms' published schemas, if they are at hand. */
export type StartRig = (dataFolder?: string) => Promise<ChatRig>;
