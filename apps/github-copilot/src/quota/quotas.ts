/** The last known quota of each account. Replies keep it fresh, so GitHub is seldom asked. */
import { problemOf } from '../access/failures.ts';
import { perAccount } from '../accounts/account-cache.ts';
import type { Account } from '../accounts/account.ts';
import type { Problem } from '../accounts/contract.ts';
import type { Quota, QuotaReading } from './quota.ts';
import { quotaInHeaders } from './snapshots.ts';

const FRESH_MS = 15 * 60_000;
/** Until the unit is known it is guessed, and a wrong guess holds calls against the wrong cap. */
const RETRY_MS = 5 * 60_000;

interface Entry {
  quota: Quota | null;
  at: number | null;
  problem: Problem | null;
  askedAt: number;
  asking?: Promise<void> | undefined;
}

export class Quotas {
  readonly #read: (account: Account) => Promise<Quota>;
  readonly #entries = perAccount<Entry>();

  constructor(read: (account: Account) => Promise<Quota>) {
    this.#read = read;
  }

  of(account: Account): QuotaReading {
    const { quota, at, problem } = this.#entry(account);
    if (at === null) return { quota, at, problem, stale: false };
    const [now, reset] = [Date.now(), Date.parse(quota?.resetsAt ?? '')];
    return {
      quota,
      at,
      problem,
      stale: problem !== null || now - at > FRESH_MS || (at < reset && reset <= now),
    };
  }

  /** Never fails: what was known stays, beside the problem. All who ask meanwhile share one request. */
  async ask(account: Account, when: 'once' | 'if-stale' | 'now'): Promise<void> {
    const entry = this.#entry(account);
    const isDoubtful = (): boolean => !entry.quota?.unit || this.of(account).stale;
    const lacksUnit = !entry.quota?.unit && Date.now() - entry.askedAt >= RETRY_MS;
    if (lacksUnit || when === 'now' || (when === 'if-stale' && isDoubtful())) {
      entry.askedAt = Date.now();
      entry.asking ??= this.#renew(account, entry).finally(() => (entry.asking = undefined));
    }
    // A call that only needs the unit does not wait for somebody else's refresh.
    if (when !== 'once' || !entry.quota?.unit) await entry.asking;
  }

  /** Headers are as old as the start of their reply, so those of a long one can be outdated by its end. */
  hear(account: Account, headers: Headers, startedAt: number): void {
    const entry = this.#entry(account);
    const quota = startedAt < (entry.at ?? 0) ? undefined : quotaInHeaders(headers, entry.quota);
    if (quota) Object.assign(entry, { quota, at: startedAt, problem: null });
  }

  forget(account: Account): void {
    this.#entries.delete(account.key);
  }

  async #renew(account: Account, entry: Entry): Promise<void> {
    try {
      Object.assign(entry, { quota: await this.#read(account), at: Date.now(), problem: null });
    } catch (error) {
      entry.problem = problemOf(error);
    }
  }

  #entry({ key }: Account): Entry {
    const entry = this.#entries.get(key) ?? { quota: null, at: null, problem: null, askedAt: -Infinity };
    this.#entries.set(key, entry);
    return entry;
  }
}
