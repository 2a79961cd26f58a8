/**
 * Runs one binding until it is stopped.
 * A run that fails is not repaired: it ends, and the next one recovers from disk exactly as after a crash.
 */
import type { Context } from '@deepseek-ai/cordis';
import { createLog } from '@dsh-tack/host';
import type { Binding } from '../contract.ts';
import type { AgentKeeper } from '../conversations/agent-keeper.ts';
import type { Ledgers } from '../ledger/store.ts';
import type { Pairings } from '../setup/pairings.ts';
import { HealthMonitor } from './health.ts';
import type { Oversight } from './oversight.ts';
import { backOff, Pace } from './pace.ts';

export interface Assignment {
  readonly ctx: Context;
  readonly agents: AgentKeeper;
  readonly ledgers: Ledgers;
  readonly oversight: Oversight;
  readonly pairings: Pairings;
  readonly binding: Binding;
  readonly enabledAt: number;
  /** For its filters, which change without a restart. Throws while the stored settings are not valid. */
  readonly latest: () => Binding;
}

export interface RunPlan extends Assignment {
  readonly health: HealthMonitor;
  readonly pace: Pace;
}

export class Runner {
  readonly binding: Binding;
  readonly #plan: RunPlan;
  readonly #stop = new AbortController();
  readonly #stopped: Promise<void>;

  constructor(assignment: Assignment) {
    this.binding = assignment.binding;
    const health = new HealthMonitor(this.binding.id, createLog(assignment.ctx));
    this.#plan = { ...assignment, health, pace: new Pace() };
    this.#stopped = this.#keepRunning(this.#stop.signal);
  }

  get health(): HealthMonitor {
    return this.#plan.health;
  }

  /** Something has changed that may end the present problem. */
  hurry(): void {
    this.#plan.pace.hurry();
  }

  stop(): Promise<void> {
    this.#stop.abort();
    return this.#stopped;
  }

  async #keepRunning(stop: AbortSignal): Promise<void> {
    const { health, pace } = this.#plan;
    while (!stop.aborted) {
      const news = pace.untilNews(stop);
      try {
        const { run } = await import('./run.ts');
        await run(this.#plan, stop);
      } catch (error) {
        if (error === stop.reason) return;
        const { retryAfterMs } = health.failed(error);
        await backOff(health.failures, retryAfterMs, news);
      }
    }
  }
}
