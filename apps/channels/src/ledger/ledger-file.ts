/** One ledger on disk. Readers see only what is durable, and changes that wait together share one write. */
import { setImmediate } from 'node:timers/promises';
import { safeMessage } from '@dsh-tack/credentials';
import { BindingError } from '../bindings/problems.ts';
import { together, type Change, type Ledger } from './ledger.ts';

export class LedgerFile {
  #current: Ledger;
  readonly #write: (ledger: Ledger) => Promise<void>;
  readonly #watchers = new Set<() => void>();
  #next: { readonly changes: Change[]; readonly written: Promise<void> } | undefined;
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor(ledger: Ledger, write: (ledger: Ledger) => Promise<void>) {
    this.#current = ledger;
    this.#write = write;
  }

  get current(): Ledger {
    return this.#current;
  }

  /** Resolves once the change is on disk. If it rejects, the change was not made. */
  update(...changes: readonly Change[]): Promise<void> {
    if (this.#next === undefined) {
      const batch: Change[] = [];
      // Waiting out the present round of the event loop lets all that it causes share the write.
      this.#next = {
        changes: batch,
        written: this.#lastWrite.then(() => setImmediate()).then(() => this.#commit(batch)),
      };
      this.#lastWrite = this.#next.written.catch(() => undefined);
    }
    this.#next.changes.push(...changes);
    return this.#next.written;
  }

  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  async #commit(changes: readonly Change[]): Promise<void> {
    this.#next = undefined;
    const changed = together(...changes)(this.#current);
    if (changed === this.#current) return;
    await this.#write(changed).catch((error: unknown) => {
      throw new BindingError('not-saved', safeMessage(error));
    });
    this.#current = changed;
    for (const watcher of this.#watchers) watcher();
  }
}
