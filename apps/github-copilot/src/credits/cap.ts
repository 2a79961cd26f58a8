/** Decides whether a cap stops a call, and says how to go on. */
import { ModelFailure } from '@dsh-tack/host';
import { CAP_NAMES, type Scope } from './cap-names.ts';
import { exactAmount, NANO, type Unit } from './spend.ts';

/** The host retries only codes that it knows. */
const CODE = 'CREDIT_CAP';
const UNIT_NAMES = { credits: 'credits', requests: 'premium requests' };

export interface CapCheck {
  readonly scope: Scope;
  readonly unit: Unit;
  readonly cap: number;
  readonly spentNano: number;
  /** What the call will cost, where that is known beforehand. */
  readonly nextNano: number | null;
}

export function capFailure({ scope, unit, cap, spentNano, nextNano }: CapCheck): ModelFailure | undefined {
  const capNano = Math.round(cap * NANO);
  // A call that is known to be free finishes work that is paid for. One of unknown cost needs some room left.
  if (nextNano === 0 || spentNano + (nextNano ?? 1) <= capNano) return undefined;

  const [who, wayOn] =
    scope === 'session' ? ['This session has', 'start a new session'] : ['Today has', 'wait until midnight'];
  const next = nextNano === null ? '' : `, and this prompt costs ${exactAmount(nextNano)}`;
  return new ModelFailure({
    code: CODE,
    message:
      `${who} used ${exactAmount(spentNano)} ${UNIT_NAMES[unit]} of your cap of ${exactAmount(capNano)}${next}. ` +
      `Raise or clear ${CAP_NAMES[unit][scope]} under Settings → GitHub Copilot → Spending caps, or ${wayOn}.`,
  });
}

/** A cap that cannot be checked stops the call, since the user asked never to pass it. */
export function uncheckableCap(error: unknown): ModelFailure {
  return unusableLedger('Your spending cap cannot be checked', error, ', or clear the cap');
}

export function overfullBacklog(error: unknown): ModelFailure {
  return unusableLedger('Too many calls wait to be recorded', error, '');
}

function unusableLedger(effect: string, error: unknown, otherWay: string): ModelFailure {
  const cause = (error as NodeJS.ErrnoException).code ?? 'unknown error';
  return new ModelFailure({
    code: CODE,
    message:
      `${effect}, because the credits ledger cannot be read or written (${cause}). ` +
      `Free some disk space or repair github-copilot/credits in the DSH home${otherWay}.`,
  });
}

export function outdatedCap(): ModelFailure {
  return new ModelFailure({
    code: CODE,
    message:
      'Your spending cap cannot be checked, because a later release has written to the credits ledger. Update the plugin, or clear the cap.',
  });
}

export function oversizedDay(): ModelFailure {
  return new ModelFailure({
    code: CODE,
    message:
      'Your spending cap cannot be checked, because a day’s file in the credits ledger is too large to read. Move it out of github-copilot/credits in the DSH home, or clear the cap.',
  });
}
