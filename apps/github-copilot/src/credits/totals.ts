/** What a turn, a session and today have cost. */
import type { Context } from '@deepseek-ai/cordis';
import { BoundedMap } from '@dsh-tack/evidence';
import { readSession } from '@dsh-tack/host';
import type { LedgerGaps, TurnCredits } from './contract.ts';
import { tallyOf } from './ledger/charge.ts';
import type { Digest } from './ledger/digest.ts';
import { DAY_MS, type Ledger } from './ledger/ledger.ts';
import { addTo, emptySpend, UNITS, type Spend } from './spend.ts';
import type { TurnAddress } from './turn-address.ts';

const MAX_REMEMBERED_SESSIONS = 1024;

export interface Sum {
  readonly spend: Spend;
  /** False if a later release has written lines that may belong to it. */
  readonly isWhole: boolean;
  /** Whether a day's file was too large to read. */
  readonly lacksDay: boolean;
  readonly gaps: LedgerGaps;
}

export type TurnSum = Omit<TurnCredits, 'account'> & { readonly accountId: string | null };

export class Totals {
  readonly #ctx: Context;
  readonly #ledger: Ledger;
  readonly #starts = new BoundedMap<string, number>(MAX_REMEMBERED_SESSIONS);

  constructor(ctx: Context, ledger: Ledger) {
    this.#ctx = ctx;
    this.#ledger = ledger;
  }

  /** Since midnight on the host's machine. */
  async today(): Promise<Sum> {
    const midnight = new Date().setHours(0, 0, 0, 0);
    return this.#sum(midnight, (total, { slots }) => {
      for (const slot of slots.values()) if (slot.at >= midnight) addTo(total[slot.unit], slot);
    });
  }

  async ofSession(rootSession: string): Promise<Sum> {
    return this.#sum(await this.#startOf(rootSession), (total, { sessions }) => {
      const spend = sessions.get(rootSession);
      if (spend) for (const unit of UNITS) addTo(total[unit], spend[unit]);
    });
  }

  async ofTurn({ rootSession, session, turn }: TurnAddress): Promise<TurnSum> {
    const total = emptySpend();
    const parts: Record<string, Spend> = {};
    let callsWithoutUsage = 0;
    let accountId: string | null = null;
    await this.#ledger.catchUp();
    const { charges, gaps } = await this.#ledger.chargesOf(rootSession, await this.#startOf(rootSession));
    for (const charge of charges) {
      const isOwn = charge.session === session && charge.turn === turn;
      if (!isOwn && !(session === rootSession && charge.rootTurn === turn)) continue;
      if (isOwn) accountId ??= charge.account;
      const part =
        !isOwn && charge.session !== null && charge.purpose === 'turn'
          ? 'subagent'
          : (charge.purpose ?? 'turn');
      for (const spend of [total, (parts[part] ??= emptySpend())]) addTo(spend[charge.unit], tallyOf(charge));
      if (part === 'turn' && !charge.hasUsage) callsWithoutUsage += 1;
    }
    return { accountId, total, parts, callsWithoutUsage, ...gaps };
  }

  async #sum(since: number, add: (total: Spend, day: Digest) => void): Promise<Sum> {
    const { digests, gaps } = await this.#ledger.read(since);
    const spend = emptySpend();
    for (const day of digests) add(spend, day);
    return {
      spend,
      gaps,
      isWhole: !digests.some(({ hasLaterLines }) => hasLaterLines),
      lacksDay: digests.some(({ isTooLarge }) => isTooLarge),
    };
  }

  /** No earlier day needs reading. The day before allows for a clock that was put back. */
  async #startOf(session: string): Promise<number> {
    const known = this.#starts.get(session);
    if (known !== undefined) return known;
    const start = await readSession(this.#ctx, session).then(
      ({ header }) => header.createdAt - DAY_MS,
      () => 0,
    );
    this.#starts.set(session, start);
    return start;
  }
}
