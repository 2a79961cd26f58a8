/**
 * Which models have shown that they can search. A verdict hangs on the model's entry in one account's list,
 * so it ends when that list is read anew or the account's token changes.
 */
import type { CopilotModel } from '../models/model.ts';

export interface Verdict {
  /** Why the model cannot search, if it cannot. */
  readonly objection: string | undefined;
}

interface Proof {
  readonly verdict: Promise<Verdict>;
  /** The signal of the tool call that ran the probe. The queries of one call have the same. */
  readonly caller: AbortSignal | undefined;
}

export class Proofs {
  readonly #proofs = new WeakMap<CopilotModel, Proof>();

  /** All who ask meanwhile share one probe. One that reaches no verdict is not remembered. */
  async of(
    model: CopilotModel,
    caller: AbortSignal | undefined,
    probe: () => Promise<Verdict>,
  ): Promise<Verdict> {
    const proof = this.#proofs.get(model) ?? { verdict: probe(), caller };
    this.#proofs.set(model, proof);
    try {
      return await proof.verdict;
    } catch (error) {
      if (this.#proofs.get(model) === proof) this.forget(model);
      if (proof.caller === caller) throw error;
      // Another session's cancel or cap says nothing about this search.
      return this.of(model, caller, probe);
    }
  }

  forget(model: CopilotModel): void {
    this.#proofs.delete(model);
  }
}
