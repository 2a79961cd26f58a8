/** The ledgers of all bots. Storage is opened on first use, by one process of a home at a time. */
import { hash } from 'node:crypto';
import { realpath } from 'node:fs/promises';
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-app-boot';
import { openRecords, service, type Records } from '@dsh-tack/host';
import { claim, type Release } from '../bindings/claims.ts';
import { BindingError } from '../bindings/problems.ts';
import type { Binding } from '../contract.ts';
import { LedgerFile } from './ledger-file.ts';
import { emptyLedger, type Ledger } from './ledger.ts';
import { recordSchema, ReplyFiles, type LedgerRecord } from './reply-files.ts';

const FORMAT = { name: 'dsh_channels', version: 1, schema: recordSchema };

/** A bot that takes another's place may have a long history, which was not meant for this binding. */
const CHANGEOVER_MS = 10 * 60_000;

export class Ledgers {
  readonly #ctx: Context;
  readonly #files = new Map<string, LedgerFile>();
  readonly #replies = new Map<string, ReplyFiles>();
  #storage: Promise<Records<LedgerRecord>> | undefined;
  #release: Release | undefined;
  #closed = false;

  constructor(ctx: Context) {
    this.#ctx = ctx;
  }

  open(): Promise<Records<LedgerRecord>> {
    this.#storage ??= this.#open().catch((error: unknown) => {
      this.#storage = undefined;
      throw error;
    });
    return this.#storage;
  }

  /** None until storage has been opened. */
  get loaded(): LedgerFile[] {
    return [...this.#files.values()];
  }

  /** Like `loadedFor`, once storage is open. None without storage. */
  async usedBy(bindingId: string): Promise<LedgerFile[]> {
    await this.open().catch(() => undefined);
    return this.loadedFor(bindingId);
  }

  /** The ledgers of the bots that a binding was the last to run, the latest first. */
  loadedFor(bindingId: string): LedgerFile[] {
    return this.loaded
      .filter(({ current }) => current.bindingId === bindingId)
      .sort((left, right) => right.current.startedAt - left.current.startedAt);
  }

  /** For a binding that cannot reach its platform to learn its bot: a restart must not move its beginning. */
  async noteBeginning(bindingId: string, enabledAt: number): Promise<void> {
    const records = await this.open();
    const key = beginningKey(bindingId);
    if (records.unreadable.has(key)) return;
    if (records.get(key) ?? (await this.usedBy(bindingId))[0]) return;
    await records.put(key, emptyLedger(enabledAt));
  }

  /** A bot's ledger, which belongs to this binding from now on. */
  async take(bot: { key: string; name: string }, binding: Binding, enabledAt: number): Promise<LedgerFile> {
    const { id: bindingId, credentialRef } = binding;
    const records = await this.open();
    if (records.unreadable.has(bot.key)) throw new BindingError('unreadable-record');
    const startedAt = Date.now();
    const noted = records.get(beginningKey(bindingId));
    const [earlier] = await this.usedBy(bindingId);
    const beginning = earlier
      ? Math.max(earlier.current.since, startedAt - CHANGEOVER_MS)
      : (noted?.since ?? enabledAt);

    // Platforms stamp messages in whole seconds.
    const since = Math.floor(beginning / 1000) * 1000;
    const file = this.#files.get(bot.key) ?? this.#add(bot.key, emptyLedger(since));
    // Only a running bot needs its replies' texts, so a file that cannot be read holds up no other.
    const fill = await this.#repliesOf(bot.key).readTexts(file.current);
    await file.update(fill, (ledger) => ({
      ...ledger,
      bindingId,
      credentialRef,
      startedAt,
      botName: bot.name,
    }));
    if (noted) await records.delete(beginningKey(bindingId));
    return file;
  }

  async close(): Promise<void> {
    this.#closed = true;
    const records = await this.#storage?.catch(() => undefined);
    try {
      await records?.close();
    } finally {
      await this.#release?.();
    }
  }

  /** The host rewrites the whole file from memory, so two processes would undo each other's receipts. */
  async #open(): Promise<Records<LedgerRecord>> {
    if (this.#ctx.get('storageDomain') === undefined) throw new BindingError('no-storage');
    this.#release ??= await claim(
      await realpath(service(this.#ctx, 'dshHomePath')()),
      'home-in-use',
      `process ${process.pid}`,
    );
    const records = await openRecords<LedgerRecord>(this.#ctx, FORMAT);
    for (const [key, record] of records.entries())
      if (!this.#files.has(key)) this.#add(key, await this.#repliesOf(key).load(record));
    return records;
  }

  #repliesOf(key: string): ReplyFiles {
    const name = hash('sha256', key).slice(0, 32);
    const replies =
      this.#replies.get(key) ??
      new ReplyFiles(service(this.#ctx, 'dshHomePath')('channels', 'replies', name));
    this.#replies.set(key, replies);
    return replies;
  }

  #add(key: string, ledger: Ledger): LedgerFile {
    const file = new LedgerFile(ledger, (changed) =>
      this.#repliesOf(key).save(changed, (record) => this.#put(key, record)),
    );
    this.#files.set(key, file);
    return file;
  }

  /** The host closes our records when it reloads its storage. */
  async #put(key: string, record: LedgerRecord): Promise<void> {
    const storage = this.open();
    try {
      await (await storage).put(key, record);
    } catch (error) {
      if (this.#closed || (error as { code?: unknown }).code !== 'closed') throw error;
      if (this.#storage === storage) this.#storage = undefined;
      await (await this.open()).put(key, record);
    }
  }
}

function beginningKey(bindingId: string): string {
  return `binding:${bindingId}`;
}
