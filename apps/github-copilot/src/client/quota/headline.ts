/** A quota in a few words, in its own unit. */
import type { Quota, QuotaReading } from '../../quota/quota.ts';
import { describeAmount, formatAmount } from '../credits/amounts.ts';
import { creditsText } from '../credits/text.ts';
import { quotaText } from './text.ts';

export function headlineOf({ quota, stale }: QuotaReading): string {
  const text = quotaText.now();
  if (quota === null) return text.unavailable;
  return figureOf(quota) + (stale ? ` (${text.stale})` : '');
}

function figureOf({ unit, kind, used, entitlement, percentLeft }: Quota): string {
  const text = quotaText.now();
  if (unit === null) {
    return percentLeft === null ? text.unavailable : text.left(`${formatAmount(percentLeft)}%`);
  }
  if (kind === 'unlimited') return text.unlimited(creditsText.now().units[unit]);
  if (used === null) return text.notReported;
  if (entitlement === null) return text.used(describeAmount(used, unit));
  return text.left(describeAmount(Math.max(0, entitlement - used), unit));
}
