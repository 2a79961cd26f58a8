/** Follows one call from its admission to its line in the ledger. */
import { randomUUID } from 'node:crypto';
import { valueOf } from '@dsh-tack/evidence';
import type { Quotas } from '../quota/quotas.ts';
import type { Call, Meter, Outcome } from '../turns/call.ts';
import type { CreditsEvidence } from './contract.ts';
import type { ChargeFacts } from './ledger/charge.ts';
import type { Ledger } from './ledger/ledger.ts';
import type { Withdraw } from './ledger/open-calls.ts';
import { Receipt } from './receipt.ts';
import type { Unit } from './spend.ts';

export class CallMeter implements Meter {
  readonly #call: Call;
  readonly #ledger: Ledger;
  readonly #quotas: Quotas;
  readonly #receipt = new Receipt();
  readonly #startedAt = Date.now();
  readonly #id = randomUUID();
  #withdrawNote: Withdraw | undefined;

  constructor(call: Call, ledger: Ledger, quotas: Quotas) {
    this.#call = call;
    this.#ledger = ledger;
    this.#quotas = quotas;
  }

  /** The note follows right behind the request's bytes, so that it is written while Copilot works and delays no token. */
  onSending(): void {
    queueMicrotask(() => {
      this.#withdrawNote ??= this.#ledger.expect(this.#facts(knownUnitOf(this.#call, this.#quotas), false));
    });
  }

  read(event: unknown): void {
    this.#receipt.read(event);
  }

  async settle({ delivery, requestId, headers }: Outcome): Promise<CreditsEvidence> {
    const { account, rootSession = null } = this.#call.turn;
    if (delivery === 'sent') {
      const unit = await unitOf(this.#call, this.#quotas);
      await this.#ledger.record(
        { ...this.#facts(unit, headers !== undefined), requestId },
        this.#withdrawNote,
      );
    } else await this.#withdrawNote?.();
    if (headers) this.#quotas.hear(account, headers, this.#startedAt);
    return { nanoAiu: valueOf(this.#receipt.nanoAiu), rootSession };
  }

  #facts(unit: Unit, hasReply: boolean): ChargeFacts {
    const { turn, model, purpose, initiator } = this.#call;
    const { nanoAiu, hasUsage } = this.#receipt;
    return {
      call: this.#id,
      at: new Date().toISOString(),
      account: turn.account.id,
      model: model.id,
      session: turn.session,
      turn: turn.number,
      rootSession: turn.rootSession,
      rootTurn: turn.rootTurn,
      purpose,
      initiator,
      unit,
      // With no reply at all, nobody knows whether the prompt was counted.
      multiplier: hasReply ? model.multiplier : null,
      nanoAiu: valueOf(nanoAiu),
      unknownBecause: nanoAiu.kind === 'unknown' ? nanoAiu.reasons[0] : null,
      hasUsage,
    };
  }
}

/** Only a plan in credits lists token prices. Of any other, GitHub is asked once how it is billed. */
export async function unitOf(call: Call, quotas: Quotas): Promise<Unit> {
  if (call.model.prices === undefined) await quotas.ask(call.turn.account, 'once');
  return knownUnitOf(call, quotas);
}

function knownUnitOf({ turn, model }: Call, quotas: Quotas): Unit {
  const stated = quotas.of(turn.account).quota?.unit;
  if (stated) return stated === 'credits' ? 'credits' : 'requests';
  return model.prices === undefined && model.multiplier !== undefined ? 'requests' : 'credits';
}
