/** What the panel can ask of the host, at `/api/side-chat/`. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';
import type { Cursor, Update } from './transcript/view.ts';

const MAX_WATCHED_CHATS = 16;

/** Whoever may prompt main from another machine may also ask beside it. */
const LIKE_MAIN = { trustedHosts: true };

/** The page chooses the ids of chats and questions, which is what makes a repeated send harmless. */
const pageId = z.string().regex(/^[0-9a-f-]{32,36}$/, 'Expected a UUID or 32 hexadecimal digits');

const question = z.strictObject({
  chatId: pageId,
  /** The session to fork, if this is the chat's first question. */
  mainId: z.string().min(1).max(256),
  questionId: pageId,
  text: z.string(),
});

const cursor = z.strictObject({ feed: z.string(), position: z.int().min(0) }) satisfies z.ZodType<Cursor>;
const watchedChat = z.strictObject({ chatId: pageId, cursor: cursor.optional() });

export type Question = z.output<typeof question>;
export type WatchedChat = z.output<typeof watchedChat>;

export interface ChatSummary {
  readonly chatId: string;
  readonly title: string;
  readonly mainId: string;
  /** `null` while main has none. */
  readonly mainTitle: string | null;
  readonly askedAt: number;
  readonly running: boolean;
}

export interface Frame {
  readonly chatId: string;
  readonly update: Update;
}

export const contract = {
  /** Every side chat of every session, the one asked last first. */
  list: takes(z.strictObject({}), LIKE_MAIN).gives<ChatSummary[]>(),
  /** Replies once the question is on disk. */
  send: takes(question, LIKE_MAIN).gives(),
  stop: takes(z.strictObject({ chatId: pageId }), LIKE_MAIN).gives(),
  /** Starts with one frame for each chat. A chat with no question yet is empty, and costs nothing. */
  watch: takes(
    z.strictObject({ chats: z.array(watchedChat).min(1).max(MAX_WATCHED_CHATS) }),
    LIKE_MAIN,
  ).streams<Frame>(),
};
