/** How one running binding is doing. Each new problem is logged once, however often it repeats. */
import { scrub } from '@dsh-tack/credentials';
import type { Log } from '@dsh-tack/host';
import type { Health } from '../contract.ts';
import type { Account } from '../platforms/platform.ts';
import { bindingErrorOf } from './errors.ts';
import type { BindingError } from './problems.ts';

export const STOPPED: Health = {
  state: 'stopped',
  problem: null,
  lastProblem: null,
  lastContactAt: null,
  lastIgnored: null,
  skipped: 0,
  gap: null,
};

export class HealthMonitor {
  current: Health = { ...STOPPED, state: 'connecting' };
  account: Account | undefined;
  /** Since the binding last took a batch of messages safely. */
  failures = 0;
  readonly #bindingId: string;
  readonly #log: Log;

  constructor(bindingId: string, log: Log) {
    this.#bindingId = bindingId;
    this.#log = log;
  }

  answered(): void {
    this.failures = 0;
    this.current = { ...this.current, state: 'running', problem: null, lastContactAt: Date.now() };
  }

  failed(cause: unknown): BindingError {
    const error = bindingErrorOf(cause);
    const problem = { code: error.problem.code, detail: scrub(error.problem.detail) };
    if (problem.code !== this.current.problem?.code) this.#log.warn(`Binding ${this.#bindingId}`, error);
    this.failures += 1;
    this.current = {
      ...this.current,
      state: 'problem',
      problem,
      lastProblem: { ...problem, at: Date.now() },
    };
    return error;
  }

  ignored(filter: 'owners' | 'destinations', id: string): void {
    this.current = { ...this.current, lastIgnored: { filter, id } };
  }

  skipped(): void {
    this.current = { ...this.current, skipped: this.current.skipped + 1 };
  }

  missed(gap: string): void {
    this.#log.warn(`Binding ${this.#bindingId} may have missed messages. ${gap}`);
    this.current = { ...this.current, gap: scrub(gap) };
  }
}
