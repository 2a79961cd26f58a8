/** The ledgers of all bots. Storage is opened on first use, and each bot has one consumer at a time. */
import type { Context } from '@deepseek-ai/cordis';
import { openRecords, type Records } from '@dsh-tack/host';
import { BindingError } from '../bindings/problems.ts';
import type { Account } from '../platforms/platform.ts';
import { LedgerFile } from './ledger-file.ts';
import { emptyLedger, ledgerSchema, type Ledger } from './ledger.ts';

const FORMAT = { name: 'dsh_channels', version: 1, schema: ledgerSchema };

export class Ledgers {
  readonly #ctx: Context;
  readonly #files = new Map<string, LedgerFile>();
  readonly #borrowers = new Map<string, string>();
  #records: Promise<Records<Ledger>> | undefined;

  constructor(ctx: Context) {
    this.#ctx = ctx;
  }

  requireStorage(): void {
    if (this.#ctx.get('storageDomain') === undefined) throw new BindingError('no-storage');
  }

  /** The ledgers of the bots that a binding was the last to run, the latest first. None without storage. */
  async usedBy(bindingId: string): Promise<LedgerFile[]> {
    await this.#open().catch(() => undefined);
    return [...this.#files.values()]
      .filter(({ current }) => current.bindingId === bindingId)
      .sort((left, right) => right.current.startedAt - left.current.startedAt);
  }

  /** Gives a binding sole use of a bot's ledger until `use` ends. */
  async lend(
    account: Account,
    bindingId: string,
    enabledAt: number,
    use: (ledger: LedgerFile) => Promise<void>,
  ): Promise<void> {
    const records = await this.#open();
    const [earlier] = await this.usedBy(bindingId);
    const borrower = this.#borrowers.get(account.id);
    if (borrower !== undefined) throw new BindingError('account-in-use', borrower);

    // Platforms stamp messages in whole seconds. A binding that changes its bot was enabled long before.
    const since = earlier?.current.since ?? Math.floor(enabledAt / 1000) * 1000;
    const file = this.#files.get(account.id) ?? this.#add(records, account.id, emptyLedger(since));
    this.#borrowers.set(account.id, bindingId);
    try {
      const startedAt = Date.now();
      await file.update((ledger) => ({ ...ledger, bindingId, startedAt, botName: account.name }));
      await use(file);
    } finally {
      this.#borrowers.delete(account.id);
    }
  }

  async close(): Promise<void> {
    await (await this.#records?.catch(() => undefined))?.close();
  }

  #open(): Promise<Records<Ledger>> {
    this.#records ??= openRecords<Ledger>(this.#ctx, FORMAT).then(
      (records) => {
        for (const [accountId, ledger] of records.entries()) this.#add(records, accountId, ledger);
        return records;
      },
      (error: unknown) => {
        this.#records = undefined;
        throw error;
      },
    );
    return this.#records;
  }

  #add(records: Records<Ledger>, accountId: string, ledger: Ledger): LedgerFile {
    const file = new LedgerFile(ledger, (changed) => records.put(accountId, changed));
    this.#files.set(accountId, file);
    return file;
  }
}
