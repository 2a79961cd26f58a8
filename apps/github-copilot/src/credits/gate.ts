/** Holds a call against each cap that is set for its unit. */
import type { Call } from '../turns/call.ts';
import { capFailure, outdatedCap, uncheckableCap } from './cap.ts';
import { nanoRequestsOf } from './ledger/charge.ts';
import type { Ledger } from './ledger/ledger.ts';
import { ALL_CAPS, CAP_NAMES, SCOPES, type Caps, type Scope } from './cap-names.ts';
import { emptySpend, type Unit } from './spend.ts';
import type { Sum, Totals } from './totals.ts';

export function hasCap(caps: Caps): boolean {
  return ALL_CAPS.some((name) => typeof caps[name] === 'number');
}

export async function checkCaps(
  { turn: { rootSession }, model, initiator }: Call,
  unit: Unit,
  caps: Caps,
  { ledger, totals }: { readonly ledger: Ledger; readonly totals: Totals },
): Promise<void> {
  const spentIn = async (scope: Scope): Promise<Omit<Sum, 'gaps'>> => {
    await ledger.save();
    if (scope === 'day') return totals.today();
    return rootSession === undefined ? { spend: emptySpend(), isWhole: true } : totals.ofSession(rootSession);
  };
  const nextNano = unit === 'requests' ? nanoRequestsOf(initiator, model.multiplier ?? null) : null;

  for (const scope of SCOPES) {
    const cap = caps[CAP_NAMES[unit][scope]];
    if (typeof cap !== 'number') continue;
    const { spend, isWhole } = await spentIn(scope).catch((error: unknown) =>
      Promise.reject(uncheckableCap(error)),
    );
    const failure = capFailure({ scope, unit, cap, spentNano: spend[unit].nano, nextNano });
    if (failure) throw failure;
    if (!isWhole && nextNano !== 0) throw outdatedCap();
  }
}
