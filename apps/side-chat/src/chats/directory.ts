/** The stored list of side chats. It alone links a chat to main; the messages are in the chat's session log. */
import type { Context } from '@deepseek-ai/cordis';
import * as z from 'zod';
import { createLog, openRecords, RouteError, type Records } from '@dsh-tack/host';
import { Turns } from './turns.ts';

const MAX_CHATS = 2000;
const FILE = 'storages/side_chats.json';

const chatRecord = z.object({
  sessionId: z.string(),
  /** How many events at the start of the log are main's. */
  inherited: z.int().min(0),
  model: z.object({ provider: z.string(), model: z.string(), reasoningEffort: z.string().optional() }),
  title: z.string(),
  mainId: z.string(),
  mainTitle: z.string().nullable(),
  askedAt: z.number(),
});

export type ChatRecord = z.output<typeof chatRecord>;

export class Directory {
  readonly #records: Records<ChatRecord>;
  readonly #writes = new Turns();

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

  entries(): IteratorObject<[string, ChatRecord]> {
    return Iterator.from(this.#records.entries());
  }

  add(chatId: string, record: ChatRecord): Promise<void> {
    return this.#writes.take(() => {
      if (this.entries().toArray().length < MAX_CHATS) return this.#records.put(chatId, record);
      const message = `The list is full, at ${MAX_CHATS} side chats. Go on in one of them, or stop DSH and move ${FILE} out of its home.`;
      throw new RouteError('list-full', message, 409);
    });
  }

  update(chatId: string, changes: Partial<ChatRecord>): Promise<void> {
    return this.#writes.take(async () => {
      const record = this.get(chatId);
      if (record) await this.#records.put(chatId, { ...record, ...changes });
    });
  }

  remove(chatId: string): Promise<void> {
    return this.#writes.take(() => this.#records.delete(chatId));
  }

  close(): Promise<void> {
    return this.#writes.take(() => this.#records.close());
  }
}
