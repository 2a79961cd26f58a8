/**
 * What the panel can ask of the host, at `/api/side-chat/`. The page imports only types from here.
 * The codes in brackets are refusals that the page may translate. Each also has a message in English.
 * Any operation on a stored chat can give [no-chat], [chat-unreadable], [log-unreadable] or [list-unreadable].
 */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';
import { LIKE_MAIN, type bootContract } from './boot-contract.ts';
import type { ChatSummary, Completion, Frame, Image, Limits, ModelList, Preview } from './replies.ts';
import { HISTORIES, MODES } from './transcript/state.ts';
import type { Cursor, Message, Page } from './transcript/view.ts';

export type * from './replies.ts';

const MAX_WATCHED_CHATS = 16;
const MAX_SEND_BYTES = 32 * 1024 * 1024;

/** The page chooses the ids of chats and questions, which is what makes a repeated send harmless. */
const pageId = z.string().regex(/^[0-9a-f-]{32,36}$/, 'Expected a UUID or 32 hexadecimal digits');
const name = z.string().min(1).max(256);
const ofChat = z.strictObject({ chatId: pageId });

const mode = z.enum(MODES);
const model = z.strictObject({ provider: name, model: name, reasoningEffort: name.optional() });

/** A file as the browser has it. The host tells images from text, and decodes the text. */
const attachment = z.strictObject({ name: z.string().max(1024), mediaType: z.string(), base64: z.string() });

const question = ofChat.extend({
  mainId: name,
  questionId: pageId,
  /** May be empty if there is a quote or an attachment. */
  text: z.string(),
  /** What "ask about this" was used on. */
  quote: z.string().optional(),
  attachments: z.array(attachment).optional(),
  /** Matters only while the chat is working. The default is `queue`. */
  delivery: z.enum(['queue', 'steer']).optional(),
  /** Read only with the chat's first question. What is left out is as `preview` gives it. */
  start: z
    .strictObject({ history: z.enum(HISTORIES), mode, model })
    .partial()
    .optional(),
});

/** One for each question of the card, with its options' exact labels. `custom` is the user's own words. */
const answers = z.array(
  z.strictObject({ id: z.string(), selected: z.array(z.string()), custom: z.string().optional() }),
);

const reply = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('allow') }),
  /** Rejects an approval, or dismisses questions. */
  z.strictObject({ kind: z.literal('refuse') }),
  z.strictObject({ kind: z.literal('answers'), answers }),
]);

const cursor = z.strictObject({ feed: z.string(), position: z.int().min(0) }) satisfies z.ZodType<Cursor>;

const watching = z.strictObject({
  /** May be empty, for badges alone. A chat with no question yet has an empty view, and costs nothing. */
  chats: z.array(ofChat.extend({ cursor: cursor.optional() })).max(MAX_WATCHED_CHATS),
  /** The `stamp` of the badges that the page has. */
  badgesSeen: z.string().optional(),
});

export type Question = z.output<typeof question>;
export type Attachment = z.output<typeof attachment>;
export type Reply = z.output<typeof reply>;
export type Watching = z.output<typeof watching>;

export type WholeContract = typeof bootContract & typeof contract;

export const contract = {
  /** The page's one stream. Its first frame comes at once, even if it is empty. */
  watch: takes(watching, LIKE_MAIN).streams<Frame>(),
  /** For a transport that holds streams back: the next frame with news, or an empty one after 20 s. */
  poll: takes(watching, LIKE_MAIN).gives<Frame>(),
  /** The rows just before the index `before`, for `withEarlier`. */
  earlier: takes(ofChat.extend({ before: z.int().min(0) }), LIKE_MAIN).gives<Page>(),
  /** Only of this chat's own messages. [no-image] */
  image: takes(ofChat.extend({ imageId: name }), LIKE_MAIN).gives<Image>(),

  /** Stores nothing. [no-main] */
  preview: takes(z.strictObject({ mainId: name }), LIKE_MAIN).gives<Preview>(),
  limits: takes(z.strictObject({}), LIKE_MAIN).gives<Limits>(),
  models: takes(z.strictObject({}), LIKE_MAIN).gives<ModelList>(),
  /** `@` gives files, folders and sessions; `/` gives commands and skills. It works before the first question. */
  complete: takes(
    ofChat.extend({ mainId: name, trigger: z.enum(['@', '/']), query: z.string().max(1024) }),
    LIKE_MAIN,
  ).gives<Completion[]>(),

  /**
   * The first question forks main. It replies once the question is on disk; the view then `holdsQuestion`.
   * [empty] [too-large] [attachment-too-large] [too-many-attachments] [bad-attachment] [no-vision]
   * [is-command] [no-model] [no-main] [queue-full] [list-full]
   */
  send: takes(question, { ...LIKE_MAIN, maxBodyBytes: MAX_SEND_BYTES }).gives(),
  /** Takes a message out of `waiting`. `removed` is false if the model has it already. */
  unqueue: takes(ofChat.extend({ questionId: pageId }), LIKE_MAIN).gives<{ removed: boolean }>(),
  /** Ends the turn or the compaction, withdraws its cards and gives back what was `waiting`, for the draft. */
  stop: takes(ofChat, LIKE_MAIN).gives<{ withdrawn: Message[] }>(),
  /** The first reply to a card wins; for a later one `accepted` is false. [bad-answer] */
  answer: takes(ofChat.extend({ promptId: name, reply }), LIKE_MAIN).gives<{ accepted: boolean }>(),
  /** For a stored chat, from its next step or call on. Main and the default stay as they are. [no-model] [no-vision] */
  configure: takes(ofChat.extend({ mode: mode.optional(), model: model.optional() }), LIKE_MAIN).gives(),
  /** Replies when it is done. [busy] [not-compacted] */
  compact: takes(ofChat, LIKE_MAIN).gives(),
  /** Tells the chat what main has done since, for its next question. It asks no model. [busy] [no-main] */
  catchUp: takes(ofChat, LIKE_MAIN).gives(),

  /** The answer in the row `index` with its question, labelled, for the page to add to main's draft. [no-answer] */
  textForMain: takes(ofChat.extend({ index: z.int().min(0) }), LIKE_MAIN).gives<{ text: string }>(),
  /** Copies the chat into a normal session in main's workspace. The chat stays. [busy] */
  keep: takes(ofChat, LIKE_MAIN).gives<{ sessionId: string }>(),

  /** The one asked last first. Every word of `search` must be in the title or main's title, in any case. */
  list: takes(
    z.strictObject({ search: z.string().max(1024).optional(), mainId: name.optional() }),
    LIKE_MAIN,
  ).gives<ChatSummary[]>(),
  /** The bytes of each chat's log, by chat id; `null` is unknown. Apart from `list`, because it reads the disk. */
  diskUse: takes(z.strictObject({}), LIKE_MAIN).gives<Record<string, number | null>>(),
  /** [empty] */
  rename: takes(ofChat.extend({ title: z.string() }), LIKE_MAIN).gives(),
  /** Stops the chat and removes its log and record. The page asks first. To repeat it is harmless. [log-kept] */
  delete: takes(ofChat, LIKE_MAIN).gives(),
};
