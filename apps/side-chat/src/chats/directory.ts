/** The stored list of side chats. It alone links a chat to main; the messages are in the chat's session log. */
import type { Context } from '@deepseek-ai/cordis';
import * as z from 'zod';
import { BoundedMap } from '@dsh-tack/evidence';
import { createLog, openRecords, RouteError, SerialQueue, type Records } from '@dsh-tack/host';
import { clippedLine } from '@dsh-tack/text';
import { HISTORIES, MODES, type Setup } from '../transcript/state.ts';

const MAX_CHATS = 2000;
const MAX_TITLE_LENGTH = 80;
const SESSION_PREFIX = 'side-chat-';
const FILE = 'storages/side_chats.json';

const chatRecord = z.object({
  /** Deleting a chat removes this session's folder, so no other kind of session may be named here. */
  sessionId: z.string().startsWith(SESSION_PREFIX),
  cwd: z.string().optional(),
  /** How many events at the start of the log are main's. */
  inherited: z.int().min(0),
  /** How many of main's events the chat knows of, from its start or a catch-up. */
  seen: z.int().min(0),
  history: z.enum(HISTORIES),
  mode: z.enum(MODES),
  model: z.object({ provider: z.string(), model: z.string(), reasoningEffort: z.string().optional() }),
  title: z.string(),
  mainId: z.string(),
  mainTitle: z.string().nullable(),
  askedAt: z.number(),
});

export type ChatRecord = z.output<typeof chatRecord>;

export function newSessionId(): string {
  return SESSION_PREFIX + crypto.randomUUID();
}

export function titleOf(text: string): string {
  return clippedLine(text.toWellFormed(), MAX_TITLE_LENGTH);
}

export function setupOf({ title, history, mode, model }: ChatRecord): Setup {
  return { title, history, mode, model };
}

export class Directory {
  /** A send that was on its way must not start a deleted chat again. */
  readonly #deleted = new BoundedMap<string, true>(MAX_CHATS);
  readonly #records: Records<ChatRecord>;
  readonly #writes = new SerialQueue();

  private constructor(records: Records<ChatRecord>) {
    this.#records = records;
  }

  static async open(ctx: Context): Promise<Directory> {
    try {
      return new Directory(await openRecords(ctx, { name: 'side_chats', version: 1, schema: chatRecord }));
    } catch (error) {
      createLog(ctx).warn(`Could not open ${FILE}`, error);
      const message = `The list of side chats cannot be read. Repair or remove ${FILE} in DSH's home, then restart DSH.`;
      throw new RouteError('list-unreadable', message, 500);
    }
  }

  get(chatId: string): ChatRecord | undefined {
    return this.#records.get(chatId);
  }

  /** Such a chat must not pass for one that has no question yet. */
  refuseIfUnreadable(chatId: string): void {
    if (!this.#records.unreadable.has(chatId)) return;
    const message =
      'This side chat is damaged or from a later release, and is left untouched. Update the plugin.';
    throw new RouteError('chat-unreadable', message, 409);
  }

  ofSession(sessionId: string): ChatRecord | undefined {
    if (!sessionId.startsWith(SESSION_PREFIX)) return undefined;
    return this.entries().find(([, record]) => record.sessionId === sessionId)?.[1];
  }

  wasDeleted(chatId: string): boolean {
    return this.#deleted.has(chatId);
  }

  entries(): IteratorObject<[string, ChatRecord]> {
    return Iterator.from(this.#records.entries());
  }

  add(chatId: string, record: ChatRecord): Promise<void> {
    return this.#writes.run(() => {
      if (this.entries().toArray().length < MAX_CHATS) return this.#records.put(chatId, record);
      const message = `The list is full, at ${MAX_CHATS} side chats. Delete some, or go on in one of them.`;
      throw new RouteError('list-full', message, 409);
    });
  }

  update(chatId: string, changes: Partial<ChatRecord>): Promise<void> {
    return this.#writes.run(async () => {
      const record = this.get(chatId);
      if (record) await this.#records.put(chatId, { ...record, ...changes });
    });
  }

  remove(chatId: string): Promise<void> {
    return this.#writes.run(() => this.#records.delete(chatId));
  }

  /** For good, unlike `remove`. */
  async delete(chatId: string): Promise<void> {
    await this.remove(chatId);
    this.#deleted.set(chatId, true);
  }

  close(): Promise<void> {
    return this.#writes.run(() => this.#records.close());
  }
}
