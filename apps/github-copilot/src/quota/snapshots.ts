/** Makes one quota of the snapshots in an account's profile, or in a reply's headers. Every field is optional. */
import * as z from 'zod';
import { allow } from '@dsh-tack/evidence';
import { optional } from '../access/replies.ts';
import type { Quota } from './quota.ts';

const number = optional(z.number().min(Number.MIN_SAFE_INTEGER).max(Number.MAX_SAFE_INTEGER));
const amount = optional(z.number().nonnegative());
const flag = optional(z.boolean());
const text = optional(z.string());
const snapshot = z.object({
  entitlement: number,
  remaining: number,
  quota_remaining: number,
  percent_remaining: number,
  credits_used: amount,
  overage_count: amount,
  overage_permitted: flag,
  unlimited: flag,
  token_based_billing: flag,
});
const chatCount = optional(z.object({ chat: amount }));

export const profile = z.object({
  token_based_billing: flag,
  quota_reset_date_utc: text,
  quota_reset_date: text,
  limited_user_reset_date: text,
  quota_snapshots: optional(z.object({ premium_interactions: optional(snapshot), chat: optional(snapshot) })),
  monthly_quotas: chatCount,
  limited_user_quotas: chatCount,
});

type Snapshot = z.output<typeof snapshot>;

export function quotaInProfile(user: z.output<typeof profile>): Quota {
  const { premium_interactions: premium, chat: listedChat } = user.quota_snapshots ?? {};
  const chat = listedChat ?? {
    entitlement: user.monthly_quotas?.chat,
    remaining: user.limited_user_quotas?.chat,
  };
  const found = isFreePlan(premium, chat) ? chat : premium;
  const inCredits = user.token_based_billing === true || found?.token_based_billing === true;
  const unit = inCredits ? 'credits' : found === chat ? 'messages' : 'requests';
  const reset = user.quota_reset_date_utc ?? user.quota_reset_date ?? user.limited_user_reset_date;
  return quotaOf(found ?? {}, unit, allow.time(reset));
}

/** Undefined when the headers add nothing to what is known. */
export function quotaInHeaders(headers: Headers, known: Quota | null): Quota | undefined {
  const [premium, chat] = [['premium_interactions', 'premium_models'], ['chat']].map((names) =>
    snapshotIn(names.map((name) => headers.get(`x-quota-snapshot-${name}`)).find(Boolean) ?? ''),
  );
  const found = isFreePlan(premium, chat) ? chat : premium;
  if (found?.entitlement === undefined) return undefined;
  // A pool has no limit of the seat's own, which the headers can spell as "unlimited".
  const seat = known?.kind === 'pooled' && found.entitlement < 0 ? { ...found, entitlement: 0 } : found;
  const quota = quotaOf(seat, known?.unit ?? null, allow.time(found.reset) ?? known?.resetsAt ?? null);
  return quota.used === null && quota.kind !== 'unlimited' ? undefined : quota;
}

function snapshotIn(header: string): Snapshot & { readonly reset: string | null } {
  const fields = new URLSearchParams(header);
  const numberAt = (name: string): number => Number(fields.get(name) || NaN);
  const found = snapshot.parse({
    entitlement: numberAt('ent'),
    percent_remaining: numberAt('rem'),
    quota_remaining: numberAt('totRem'),
    credits_used: numberAt('crUsed'),
    overage_count: numberAt('ov'),
    overage_permitted: fields.has('ovPerm') ? fields.get('ovPerm') === 'true' : undefined,
  });
  return { ...found, reset: fields.get('rst') };
}

function isFreePlan(premium: Snapshot | undefined, chat: Snapshot | undefined): boolean {
  return !premium?.entitlement && !premium?.unlimited && (chat?.entitlement ?? 0) > 0;
}

function quotaOf(found: Snapshot, unit: Quota['unit'], resetsAt: string | null): Quota {
  const kind = kindOf(found, unit);
  const { entitlement, percent_remaining: percent } = found;
  const creditsUsed = unit === 'credits' || unit === null ? (found.credits_used ?? null) : null;
  const overage = { overage: found.overage_count ?? null, overagePermitted: found.overage_permitted ?? null };
  const shared = { unit, kind, resetsAt, ...overage };
  if (kind !== 'limited' || entitlement === undefined) {
    return { ...shared, used: creditsUsed, entitlement: null, percentLeft: null };
  }

  // In order of precision: `remaining` is rounded down to a whole number.
  const left =
    found.quota_remaining ?? (percent === undefined ? found.remaining : (entitlement * percent) / 100);
  const used = creditsUsed ?? (left === undefined ? null : Math.max(0, entitlement - left));
  const percentLeft = percent ?? (used === null ? null : 100 - (100 * used) / entitlement);
  return {
    ...shared,
    used,
    entitlement,
    percentLeft: percentLeft && Math.min(100, Math.max(0, percentLeft)),
  };
}

function kindOf({ entitlement, unlimited }: Snapshot, unit: Quota['unit']): Quota['kind'] {
  if (entitlement === 0 && unit === 'credits') return 'pooled';
  if (unlimited === true || entitlement === -1) return 'unlimited';
  return (entitlement ?? 0) > 0 ? 'limited' : 'unreported';
}
