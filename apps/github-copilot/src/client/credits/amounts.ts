/** Amounts in words. A cost is never rounded to 0, and an unknown one is never a number. */
import { certaintyOf, NANO, type Tally, type Unit } from '../../credits/spend.ts';
import type { QuotaUnit } from '../../quota/quota.ts';
import { creditsText } from './text.ts';

export function formatAmount(amount: number): string {
  const digits = amount < 10 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 1 };
  return amount.toLocaleString(undefined, digits);
}

export function describeAmount(amount: number, unit: QuotaUnit): string {
  const text = creditsText.now();
  return text.amount(formatAmount(amount), text.units[unit]);
}

export function describeTally(tally: Tally, unit: Unit): string {
  const text = creditsText.now();
  const amount = describeAmount(tally.nano / NANO, unit);
  return { observed: amount, partial: text.atLeast(amount), unknown: text.unknown }[certaintyOf(tally)];
}
