/** Holds a call against each cap that is set for its unit. */
import { SerialQueue } from '@dsh-tack/host';
import type { Call, Meter } from '../turns/call.ts';
import { capFailure, outdatedCap, oversizedDay, uncheckableCap } from './cap.ts';
import { nanoRequestsOf } from './ledger/charge.ts';
import type { Ledger } from './ledger/ledger.ts';
import { ALL_CAPS, CAP_NAMES, SCOPES, type Caps, type Scope } from './cap-names.ts';
import { emptySpend, type Unit } from './spend.ts';
import type { Sum, Totals } from './totals.ts';

interface OpenPrompt {
  readonly rootSession: string | undefined;
  readonly nano: number;
}

export function hasCap(caps: Caps): boolean {
  return ALL_CAPS.some((name) => typeof caps[name] === 'number');
}

export class Gate {
  readonly #ledger: Ledger;
  readonly #totals: Totals;
  /** Their premium requests are known beforehand, so they count before the ledger has them. */
  readonly #openPrompts = new Set<OpenPrompt>();
  /** Prompts are checked and recorded in turn, so that a check finds each one here or in the ledger, and never in both. */
  readonly #prompts = new SerialQueue();

  constructor(ledger: Ledger, totals: Totals) {
    this.#ledger = ledger;
    this.#totals = totals;
  }

  async admit(call: Call, unit: Unit, caps: Caps, startMeter: () => Meter): Promise<Meter> {
    const nano = unit === 'requests' ? nanoRequestsOf(call.initiator, call.model.multiplier ?? null) : null;
    const check = (): Promise<void> => this.#check(call, unit, caps, nano);
    if (!nano) return check().then(startMeter);

    const prompt = { rootSession: call.turn.rootSession, nano };
    await this.#prompts.run(() => check().then(() => this.#openPrompts.add(prompt)));
    const meter = startMeter();
    return {
      onSending: () => meter.onSending(),
      read: (event) => meter.read(event),
      settle: (outcome) =>
        this.#prompts.run(() => meter.settle(outcome).finally(() => this.#openPrompts.delete(prompt))),
    };
  }

  async #check(
    { turn: { rootSession } }: Call,
    unit: Unit,
    caps: Caps,
    nextNano: number | null,
  ): Promise<void> {
    for (const scope of SCOPES) {
      const cap = caps[CAP_NAMES[unit][scope]];
      if (typeof cap !== 'number') continue;
      const { spend, isWhole, lacksDay } = await this.#recordedIn(scope, rootSession).catch(
        (error: unknown) => Promise.reject(uncheckableCap(error)),
      );
      const spentNano = spend[unit].nano + (unit === 'requests' ? this.#openIn(scope, rootSession) : 0);
      const failure = capFailure({ scope, unit, cap, spentNano, nextNano });
      if (failure) throw failure;
      if (lacksDay && nextNano !== 0) throw oversizedDay();
      if (!isWhole && nextNano !== 0) throw outdatedCap();
    }
  }

  async #recordedIn(scope: Scope, rootSession: string | undefined): Promise<Omit<Sum, 'gaps'>> {
    await this.#ledger.save();
    if (scope === 'day') return this.#totals.today();
    if (rootSession === undefined) return { spend: emptySpend(), isWhole: true, lacksDay: false };
    return this.#totals.ofSession(rootSession);
  }

  #openIn(scope: Scope, rootSession: string | undefined): number {
    return [...this.#openPrompts]
      .filter((prompt) => scope === 'day' || prompt.rootSession === rootSession)
      .reduce((total, { nano }) => total + nano, 0);
  }
}
