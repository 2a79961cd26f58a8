/** Amounts in words. A cost is never rounded to 0, and an unknown one is never a number. */
import { certaintyOf, NANO, type Tally, type Unit } from '../../credits/spend.ts';
import { creditsText } from './text.ts';

export function formatAmount(amount: number): string {
  const digits = amount < 10 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 1 };
  return amount.toLocaleString(undefined, digits);
}

export function describeTally(tally: Tally, unit: Unit): string {
  const text = creditsText.now();
  const amount = `${formatAmount(tally.nano / NANO)} ${text.units[unit]}`;
  return { observed: amount, partial: text.atLeast(amount), unknown: text.unknown }[certaintyOf(tally)];
}
