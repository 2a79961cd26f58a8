/** A quota in a few words, in its own unit. */
import type { QuotaReading } from '../../quota/quota.ts';
import { formatAmount } from '../credits/amounts.ts';
import { creditsText } from '../credits/text.ts';
import { quotaText } from './text.ts';

export function headlineOf({ quota, stale }: QuotaReading): string {
  const text = quotaText.now();
  if (quota === null) return text.unavailable;
  return figureOf(quota) + (stale ? ` (${text.stale})` : '');
}

function figureOf({
  unit,
  kind,
  used,
  entitlement,
  percentLeft,
}: NonNullable<QuotaReading['quota']>): string {
  const text = quotaText.now();
  if (unit === null) {
    return percentLeft === null ? text.unavailable : text.percentLeft(`${formatAmount(percentLeft)}%`);
  }
  const units = creditsText.now().units[unit];
  if (kind === 'unlimited') return text.unlimited(units);
  if (used === null) return text.notReported;
  if (entitlement === null) return text.used(formatAmount(used), units);
  return text.left(formatAmount(Math.max(0, entitlement - used)), units);
}
