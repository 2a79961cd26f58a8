/** The page's operations on credits and quota. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';
import { ofAccount } from '../accounts/contract.ts';
import type { QuotaReading } from '../quota/quota.ts';
import type { Caps, Scope } from './cap-names.ts';
import type { Spend, Tally, Unit } from './spend.ts';
import { DAYS_KEPT } from './ledger/retention.ts';

/** What one reply cost. It is stored with the reply, so it is small, plain JSON. */
export interface CreditsEvidence {
  readonly nanoAiu: number | null;
  /** Under which session the ledger has the turn's calls. */
  readonly rootSession: string | null;
}

/** What stands between the figures and a whole ledger on disk. */
export interface LedgerGaps {
  /** Lines that are cut short, damaged or from a later release, and so in no figure. */
  readonly unreadable: number;
  /** Calls that could not be written yet. The figures include them. */
  readonly unsaved: number;
}

export interface SessionCredits extends LedgerGaps {
  readonly spent: Readonly<Record<Scope, Spend>>;
  readonly caps: Caps;
}

export interface TurnCredits extends LedgerGaps {
  /** Of the turn's own calls. It is the only record of the account where no reply was finished. */
  readonly account: { readonly id: string; readonly name: string | null } | null;
  readonly total: Spend;
  /** By a call's purpose, and under `subagent` the replies of the turn's subagents. */
  readonly parts: Readonly<Record<string, Spend>>;
  /** The calls whose token counts never came, so that the host's own figures lack them. */
  readonly callsWithoutUsage: number;
}

export interface HistoryRow extends Tally {
  readonly day: string;
  readonly account: string;
  readonly model: string;
  readonly unit: Unit;
}

export interface History extends LedgerGaps {
  /** Every day of the period, oldest first, as `2031-05-06`. */
  readonly days: readonly string[];
  readonly rows: readonly HistoryRow[];
}

const timeZone = z.string().refine((name) => {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}, 'Give a time zone such as Europe/Berlin');

/** By one of its replies, or by its number if it has none. */
const shownTurn = z.union([
  z.strictObject({ session: z.string(), message: z.string() }),
  z.strictObject({ session: z.string(), turn: z.int().nonnegative() }),
]);
export type ShownTurn = z.output<typeof shownTurn>;

export const creditsContract = {
  /** Asks GitHub only when `ask` says so, so the page can poll it with `once`. */
  quota: takes(ofAccount.extend({ ask: z.enum(['once', 'if-stale', 'now']) })).gives<QuotaReading>(),
  sessionCredits: takes(z.strictObject({ session: z.string() })).gives<SessionCredits>(),
  turnCredits: takes(shownTurn).gives<TurnCredits>(),
  creditHistory: takes(z.strictObject({ days: z.int().min(1).max(DAYS_KEPT), timeZone })).gives<History>(),
};
