/** An account's allowance for the billing cycle, as GitHub reports it. */
import type { Problem } from '../accounts/contract.ts';
import type { Unit } from '../credits/spend.ts';

/** The Free plan's allowance is counted in chat messages. */
export type QuotaUnit = Unit | 'messages';

export interface Quota {
  /** Null until the account's profile is read, since a reply's headers do not say. */
  readonly unit: QuotaUnit | null;
  /** A `pooled` seat draws on its organisation's allowance, whose size it is not told. */
  readonly kind: 'limited' | 'pooled' | 'unlimited' | 'unreported';
  readonly used: number | null;
  /** Only a `limited` quota has this and a percentage. */
  readonly entitlement: number | null;
  readonly percentLeft: number | null;
  readonly overage: number | null;
  readonly overagePermitted: boolean | null;
  /** ISO 8601. */
  readonly resetsAt: string | null;
}

export interface QuotaReading {
  /** Null is "unavailable". */
  readonly quota: Quota | null;
  /** When the figures were true, in epoch milliseconds. */
  readonly at: number | null;
  /** The figures are old, or the last attempt to renew them failed. */
  readonly stale: boolean;
  readonly problem: Problem | null;
}
