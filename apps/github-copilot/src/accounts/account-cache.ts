/** Something that is read from the service once for each account, and shared by all who ask meanwhile. */
import { BoundedMap } from '@dsh-tack/evidence';
import type { Account } from './account.ts';

const MAX_CACHED_ACCOUNTS = 32;

export interface Lifetimes {
  readonly valueMs: number;
  /** How long a failure is given again before the service is asked anew. */
  readonly failureMs: number;
}

interface Entry<Value> {
  readonly result: Promise<Value>;
  settled?: { readonly at: number; readonly lasts: keyof Lifetimes };
}

/** A map by `Account.key`. */
export function perAccount<Value>(): Map<string, Value> {
  return new BoundedMap(MAX_CACHED_ACCOUNTS);
}

export class AccountCache<Value> {
  readonly #read: (account: Account) => Promise<Value>;
  readonly #entries = perAccount<Entry<Value>>();

  constructor(read: (account: Account) => Promise<Value>) {
    this.#read = read;
  }

  get(account: Account, lifetimes: Lifetimes): Promise<Value> {
    const known = this.#entries.get(account.key);
    if (known && (!known.settled || Date.now() - known.settled.at < lifetimes[known.settled.lasts])) {
      return known.result;
    }

    const entry: Entry<Value> = { result: this.#read(account) };
    entry.result.then(
      () => (entry.settled = { at: Date.now(), lasts: 'valueMs' }),
      () => (entry.settled = { at: Date.now(), lasts: 'failureMs' }),
    );
    this.#entries.set(account.key, entry);
    return entry.result;
  }

  /** Reads anew. What was known stays if that fails. */
  async refresh(account: Account): Promise<void> {
    const result = Promise.resolve(await this.#read(account));
    this.#entries.set(account.key, { result, settled: { at: Date.now(), lasts: 'valueMs' } });
  }

  forget(account: Account): void {
    this.#entries.delete(account.key);
  }
}
